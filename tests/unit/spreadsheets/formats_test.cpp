// Books that are not tables. Each is made up, in the shape that its source publishes.
#include "book_support.hpp"
#include "support/refused.hpp"

namespace asterism::spreadsheets {
namespace {

void check_is_tide_lamp(std::string_view source, bool names_classes = true) {
  CAPTURE(source);
  const Spell spell = only_spell(source);
  CHECK(text(spell.name, "|", spell.level.value_or(-1), "|", spell.school, "|", spell.casting_time, "|",
             spell.range) == "Tide Lamp|2|evocation|1 bonus action|60 feet");
  CHECK(spell.duration.ends_with("10 minutes"));
  CHECK((spell.concentration && spell.ritual));
  CHECK(spell.digest == "It deals 2d6 cold damage.\n\nIt glows.\n\nAt Higher Levels. Add 1d6.");
  if (names_classes) CHECK(spell.classes == std::vector<std::string>{"bard", "druid"});
}

std::string refusal_of(std::string_view source) {
  return answer_to([&] { book(source); });
}

std::string repeated(std::string_view piece, int times) {
  std::string all;
  while (times-- > 0) all += piece;
  return all;
}

TEST_CASE("a spell reads the same from 5e-database, Open5e, 5etools and Foundry") {
  check_is_tide_lamp(
      R"([{"index":"tide-lamp","name":"Tide Lamp","desc":["It deals 2d6 cold damage.","It glows."],
    "higher_level":["Add 1d6."],"range":"60 feet","components":["V"],"ritual":true,"duration":"Up to 10 minutes",
    "concentration":true,"casting_time":"1 bonus action","level":2,"damage":{"damage_type":{"name":"Cold"}},
    "school":{"index":"evocation","name":"Evocation"},"classes":[{"name":"Bard"},{"name":"Druid"}]}])");
  check_is_tide_lamp(R"({"count":1,"next":null,"results":[{"slug":"tide-lamp","name":"Tide Lamp",
    "desc":"It deals 2d6 **cold** damage.\n\nIt glows.","higher_level":"Add 1d6.","range":"60 feet","ritual":"yes",
    "duration":"Up to 10 minutes","concentration":"yes","casting_time":"1 bonus action","level":"2nd-level",
    "level_int":2,"school":"Evocation","dnd_class":"Bard, Druid"}]})");
  check_is_tide_lamp(
      R"({"_meta":{"sources":[{"json":"X"}]},"spell":[{"name":"Tide Lamp","level":2,"school":"V",
    "time":[{"number":1,"unit":"bonus"}],"range":{"type":"point","distance":{"type":"feet","amount":60}},
    "duration":[{"type":"timed","duration":{"type":"minute","amount":10},"concentration":true}],"meta":{"ritual":true},
    "entries":["It deals {@damage 2d6} cold damage.","It glows."],"entriesHigherLevel":[{"type":"entries",
    "name":"At Higher Levels","entries":["Add {@scaledamage 2d6|2-9|1d6}."]}],
    "classes":{"fromClassList":[{"name":"Bard","source":"X"},{"name":"Druid","source":"X"}]}}]})");
  const std::string facts =
      R"("description":{"value":"<p>It deals [[/r 2d6]] cold damage.</p><p>It glows.</p>)"
      R"(<p><strong>At Higher Levels.</strong> Add 1d6.</p>","chat":""},"level":2,"school":"evo",)"
      R"("duration":{"value":"10","units":"minute"},"range":{"value":60,"units":"ft"},)";
  check_is_tide_lamp(
      text(R"({"name":"Tide Lamp","type":"spell","system":{)", facts,
           R"("activation":{"type":"bonus","value":null},"properties":["concentration","ritual"]}})"),
      false);
  check_is_tide_lamp(
      text(R"({"name":"Rope","type":"loot","data":{}})", "\n",
           R"({"name":"Tide Lamp","type":"spell","data":{)", facts,
           R"("activation":{"type":"bonus","cost":1},"components":{"ritual":true,"concentration":true}}})"),
      false);
}

TEST_CASE("spells are found wherever JSON keeps them") {
  for (
      const std::string_view source :
      {R"([{"name":"A","level":1},{"Level":"2nd","Name":"B"}])",
       R"({"title":"Mine","data":{"spells":[{"name":"A","level":1},{"name":"B","level":2}]}})",
       R"({"A":{"level":1},"B":{"level":2}})", R"({"level 1":["A"],"2":[{"name":"B"}]})",
       R"([{"model":"spell","fields":{"name":"A","level":1}},{"model":"spell","fields":{"name":"B","level":2}}])",
       R"({"monster":[{"name":"Orc","cr":1}],"spell":[{"name":"A","level":1},{"name":"B","level":2}]})",
       R"({"name":"Hag","type":"npc","system":{},"items":[{"name":"A","type":"spell","system":{"level":1}},
            {"name":"Claw","type":"weapon","system":{}},{"name":"B","type":"spell","system":{"level":2}}]})",
       "[{\"name\":\"A\",\"level\":1,}, // mine\n/* Ben's */ {\"name\":\"B\",\"level\":2},\n] // the end",
       "// Mine\n[{\"name\":\"A\",\"level\":1},{\"name\":\"B\",\"level\":2}]",
       "```json\n[{\"name\":\"A\",\"level\":1},{\"name\":\"B\",\"level\":2}]\n```"}) {
    CAPTURE(source);
    CHECK(names_and_levels(source) == "A 1;B 2;");
  }
  CHECK(notices_on(R"({"monster":[{"name":"Orc","cr":1}],"spell":[{"name":"A","page":3}]})") ==
        "What is not a spell was left out: 1 entry.\nThis column was left out: “page”.\n");
  CHECK(names_and_levels(R"([{"name":"A","level":12}])").find("A: “12” is not a spell level") !=
        std::string::npos);
}

TEST_CASE("the lists and tables of 5etools keep their words") {
  CHECK(
      only_spell(
          R"({"spell":[{"name":"A","entries":[{"type":"list","items":["x",{"type":"item","name":"Y","entry":"y"}]},
    {"type":"table","caption":"Odds","colLabels":["d4","What"],"rows":[[{"type":"cell","roll":{"min":1,"max":4}},"Fog"]]}]}]})")
          .digest == "• x\n• Y. y\n\nOdds\nd4 | What\n1–4 | Fog");
}

TEST_CASE("a compendium's spells are read, and the rest of it is not") {
  const std::string_view compendium = R"(<?xml version="1.0"?><compendium><monster><name>Orc</name></monster>
    <spell><name>Tide Lamp</name><level>2</level><school>EV</school><ritual>YES</ritual><time>1 bonus action</time>
    <range>60 feet</range><duration>Concentration, up to 10 minutes</duration>
    <classes>School: Evocation, Bard, Bard (Lore)</classes><text>It deals 2d6 <i>cold</i> damage.</text><text/>
    <text><![CDATA[It glows.]]></text><text>At Higher Levels. Add 1d6.</text></spell>
    <spell><name>Tide Lamp</name><classes>Druid</classes></spell></compendium>)";
  check_is_tide_lamp(compendium);
  CHECK(notices_on(compendium) == "What is not a spell was left out: 1 entry.\n");
}

TEST_CASE("a spell block reads the same from a book, a wiki or Markdown") {
  const std::string words = "It deals 2d6 cold damage.\n\nIt glows.\n\nAt Higher Levels. Add 1d6.\n";
  check_is_tide_lamp(
      "Tide Lamp\r\nLevel 2 Evocation (Bard, Druid)\r\nCasting Time: 1 bonus action\r\nRitual: yes\r\nRange: "
      "60 feet\r\n"
      "Components: V, M (a shell from\r\nthe \"deep)\r\nDuration: Concentration, up to 10 minutes\r\n" +
      words);
  check_is_tide_lamp(
      "Tide Lamp\nSource: Mine\n\n2nd-level evocation (ritual)\n\nCasting Time: 1 bonus action\nRange: 60 "
      "feet\n"
      "Duration: Concentration, up to 10 minutes\n\n" +
      words + "\nSpell Lists. Bard, Druid\n");
  check_is_tide_lamp(
      "# Spells\n#### Tide Lamp\n*2nd-level evocation (ritual)*\n___\n- **Casting Time:** 1 bonus action\n"
      "- **Range** 60 feet\n**Duration:** :: Concentration, up to 10 minutes\n**Classes**: Bard, Druid\n\n" +
      words + "\\page\n");
  check_is_tide_lamp(
      "Tide Lamp\nLEVEL\n2nd\nCASTING TIME\n1 bonus action\nRANGE/AREA\n60 feet\nRITUAL\nYes\nDURATION\n"
      "Concentration 10 minutes\nSCHOOL\nEvocation\n" +
      words + "Available For: Bard Druid");
}

TEST_CASE("many blocks are many spells, with or without lines between") {
  const std::string_view blocks =
      "Cantrip Mastery\nChronomancy cantrip\nRange: Self\nDuration: 1 hour\nFirst.\nRange: far, for once.\n"
      "Guidance\nDivination cantrip\nDuration: 1 minute\nSecond.\n\n3rd Level\n\nName: Salt Road\nRange: "
      "Touch\nThird.";
  CHECK(names_and_levels(blocks) == "Cantrip Mastery 0;Guidance 0;Salt Road 3;");
  const std::vector<Spell> spells = book(blocks).spells;
  CHECK(text(spells.at(0).school, spells.at(0).digest, spells.at(1).digest) ==
        "chronomancyFirst.\nRange: far, for once.Second.");
  CHECK(!spells.at(1).concentration);
  CHECK(names_and_levels("Name,Text\nA,\"B\n3rd-level conjuration\nRange: Self\"") == "A;");
}

TEST_CASE("a file that cannot be read is refused for its real reason") {
  CHECK(refusal_of("[\n{\"name\":\"A\"}\n{\"name\":\"B\"}]") ==
        "bad_request: That is not valid JSON: it goes wrong at line 3.");
  CHECK(refusal_of("[\n{\"name\":") == "bad_request: That is not valid JSON: it is cut short at line 2.");
  CHECK(refusal_of(R"([{"name":"Orc","hit_points":15}])")
            .starts_with("bad_request: This JSON holds no spells, only 1 other"));
  CHECK(
      refusal_of("<a>\n<spell></a>").starts_with("bad_request: This XML is damaged or cut short at line 2"));
  CHECK(refusal_of("<a><item/></a>") == "bad_request: This XML holds no <spell> elements.");
  CHECK(refusal_of("%PDF-1.7\n").starts_with("bad_request: This is a PDF"));
  CHECK(answer_to([] {
          imported("[{}]");
        }).starts_with("bad_request: This is JSON, and a spell list must be a table."));
}

TEST_CASE("JSON and XML have limits, and no entity is expanded") {
  CHECK(refusal_of(repeated("[", 17)) == "bad_request: JSON can nest 16 levels at most.");
  CHECK(refusal_of(repeated("<a>", 50'000) + repeated("</a>", 50'000)) ==
        "bad_request: XML can nest 16 levels at most.");
  CHECK(refusal_of(repeated("<a/>", 1'000'001)).starts_with("too_large: XML can hold 1000000"));
  CHECK(refusal_of(R"(<!DOCTYPE a [<!ENTITY b "c">]><a><spell><name>&b;</name></spell></a>)")
            .starts_with("bad_request: This XML defines entities"));
  std::string fields;
  for (int field = 0; field < 1000; ++field) fields += text(",\"f", field, "\":1");
  CHECK(refusal_of(text(R"([{"name":"A")", fields, "}]"))
            .starts_with("too_large: A book's spells can have 1000"));
}

}  // namespace
}  // namespace asterism::spreadsheets
