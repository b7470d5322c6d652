import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { addressOf, readAddress } = await load("discord/address.ts");
const { packed, plain } = await load("discord/text.ts");
const { isPicked, messagesOf } = await load("discord/messages.ts");
const { avraeCommand } = await load("games/magic/casting/avrae.ts");

test("a webhook's address reads the same however it was copied", () => {
  for (const pasted of [
    "https://discord.com/api/webhooks/12/a-B_c",
    " <https://ptb.discord.com/api/v9/webhooks/12/a-B_c/>\r\n",
    '"https://canary.discordapp.com/api/webhooks/12/a-B_c?wait=false"',
    "\ufeffHttps://Discord.com/api/webhooks/12/a-B_c\u200b",
  ])
    assert.equal(
      addressOf(readAddress(pasted)),
      "https://discord.com/api/v10/webhooks/12/a-B_c?wait=true",
      pasted,
    );
  assert.match(addressOf(readAddress("https://discord.com/api/webhooks/1/a?thread_id=7")), /&thread_id=7$/);
});

test("any other address gets a sentence", () => {
  for (const pasted of [
    "",
    "http://discord.com/api/webhooks/12/abc",
    "https://discord.com.example.org/api/webhooks/12/abc",
    "https://discord.com@example.org/api/webhooks/12/abc",
    "https://example.org/https://discord.com/api/webhooks/12/abc",
    "https://discord.com/api/webhooks/12/abc/../../../users",
    "https://discord.com/api/webhooks/12",
  ])
    assert.match(readAddress(pasted), /looks like/, pasted);
  assert.match(readAddress("https://discord.com/channels/1/2"), /Copy Webhook URL/);
  assert.match(readAddress("https://discord.com/api/webhooks/1/a?thread_id=x"), /must be a number/);
});

test("words become no markup, link, emoji, list or mention", () => {
  for (const [typed, sent] of [
    ["Round 1: Mira's turn (d20+5).", "Round 1: Mira's turn (d20+5)."],
    ["*a* _b_ ~~c~~ ||d|| `e` \\", String.raw`\*a\* \_b\_ \~\~c\~\~ \|\|d\|\| ${"\\`e\\`"} \\`],
    ["[a](https://b.c) discord.gg/x :skull:", String.raw`\[a\](https\://b\.c) discord\.gg/x \:skull:`],
    ["@here <@&1> <#2>", "@\u200bhere \\<@\u200b&1\\> \\<\\#2\\>"],
    ["a\n# b\r\n> c", String.raw`a \# b \> c`],
    [" - a", String.raw`\- a`],
    ["1. a", String.raw`1\. a`],
  ])
    assert.equal(plain(typed), sent);
});

test("messages hold 2,000 characters, lose nothing, and part no escape or character", () => {
  assert.deepEqual(
    packed(["a".repeat(1000), "b".repeat(999), "c"]).map(({ length }) => length),
    [2000, 1],
  );
  for (const words of [`a${"*".repeat(2500)}`, `a${"🂠".repeat(2500)}`]) {
    const messages = packed([plain(words)]);
    assert(messages.every((message) => message.length <= 2000 && message.isWellFormed()));
    assert.equal(messages.map((message) => message.replace(/^…|\\(.)/g, "$1")).join(""), words);
  }
});

test("of casts, only those that go off are posted", () => {
  const laying = { focus: "fool", fulcrum: "sun", cathexis: "ace-of-cups" };
  const ended = (outcome) => ({ type: "cast.ended", outcome, laying });
  const events = [
    ended("cast"),
    { type: "cantrip.cast" },
    ended("fizzled"),
    ended("cancelled"),
    { type: "cast.began" },
  ];
  assert.deepEqual(
    events.filter((event) => isPicked(event, ["spells"])),
    events.slice(0, 2),
  );
  assert(!events.some((event) => isPicked(event, ["rolls"])));
});

test("a burst shares messages, and each picture follows its own cast", () => {
  const asterism = { focus: "fool", fulcrum: "sun", cathexis: "ace-of-cups" };
  const rolled = (text) => ({ type: "dice.rolled", text });
  assert.deepEqual(
    messagesOf([
      rolled("a"),
      { type: "npc.cast", text: "b", asterism, inverted: [] },
      rolled("c"),
      rolled("d"),
    ]),
    [
      { content: "a\nb", spread: { asterism, inverted: [] } },
      { content: "c\nd", spread: undefined },
    ],
  );
});

test("a name cannot add to Avrae's command", () => {
  assert.equal(avraeCommand("Light", []), '!cast "Light" -i');
  assert.equal(
    avraeCommand("Hunter's Mark", ['a" -d 99 \\', "-l 9", "b|crit", "{{x}} <@1>", "|"], "Hag"),
    `!init offturncast "Hag" "Hunter's Mark" -i -t "a -d 99" -t "l 9" -t "b crit" -t "x 1"`,
  );
});
