// How what people type is read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { wholeNumber } = await load("forms/wholeNumber.ts");
const { splitAtLinks } = await load("ui/links.ts");
const { secretIn } = await load("net/secrets.ts");

test("a whole number is read as people type and paste it", () => {
  for (const typed of [
    "1250",
    "+1250",
    "+ 1250",
    " 01250 ",
    "1,250",
    "1\u202f250",
    "１２５０",
    "١٢٥٠",
    "\u200e۱۲۵۰",
  ])
    assert.equal(wholeNumber(typed), 1250, typed);
  assert.deepEqual(["-3", "−3", "-0"].map(wholeNumber), [-3, -3, 0]);
});

test("what is no whole number is not guessed at", () => {
  for (const typed of [
    "",
    "+",
    "1.5",
    "1,5",
    "1.250",
    "0,250",
    "1e3",
    "0x10",
    "5+5",
    "--5",
    "50gp",
    "1 2",
    "½",
    "5²",
  ])
    assert.equal(wholeNumber(typed), null, typed);
});

test("a link is an http or https address, without the sentence around it", () => {
  const cases = {
    "See https://maps.example/a?b=1#c.": ["https://maps.example/a?b=1#c"],
    "(http://maps.example/a), or “HTTPS://maps.example”!": ["http://maps.example/a", "HTTPS://maps.example"],
    "(https://wiki.example/Fool_(card))": ["https://wiki.example/Fool_(card)"],
    "https://maps.example/\u202egnp.exe": ["https://maps.example/"],
    "javascript:alert(1) data:text/html,x https://... maps.example": [],
  };
  for (const [text, links] of Object.entries(cases)) {
    const parts = splitAtLinks(text);
    assert.equal(parts.join(""), text);
    assert.deepEqual(
      parts.filter((_, at) => at % 2),
      links,
    );
  }
});

test("an invite is found whatever follows it, and one that was cut short is called damaged", () => {
  const invite = "0a1b2c3d".repeat(6);
  for (const end of ["", ".", ")", "%20", "?utm_source=x", "&returning", "%E2%80%8B", "and"])
    assert.equal(secretIn(`#invite=${invite}${end}`, "invite"), invite);
  assert.equal(secretIn(`#invite%3D${invite}`, "invite"), invite);
  assert.equal(secretIn(`#invite=${invite}`, "key"), null);
  assert.equal(secretIn("#/invite", "invite"), null);
  for (const cut of ["#invite", "#invite=", `#invite=${invite.slice(0, 30)}…`])
    assert.throws(() => secretIn(cut, "invite"), /damaged/);
});
