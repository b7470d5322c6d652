// What the caster, or the DM, can do with a pending cast.
#include <array>

#include "base/limits.hpp"
#include "games/magic/casting/commands.hpp"
#include "games/magic/casting/pending.hpp"
#include "games/magic/casting/tarot_checks.hpp"
#include "games/magic/resolving/release.hpp"

namespace asterism {
namespace {

constexpr std::initializer_list<Stage> any_stage{Stage::laid, Stage::revealed, Stage::erupting};

CheckResult make_check(Decision& decision, const Character& caster, const CheckTerms& terms,
                       std::optional<int> roll, const std::optional<TestCards>& cards) {
  const Checks checks = decision.get<MagicSettings>().checks;
  require(!cards || checks == Checks::tarot, Code::bad_request,
          "This table does not draw its checks, so name no cards.");
  if (checks == Checks::table) {
    require(roll.has_value(), Code::bad_request,
            "This table rolls its own dice. Roll a d20 and give the number.");
    return judge_check(terms, checked_number(*roll, "A roll of a d20", 1, d20));
  }
  require(!roll, Code::bad_request, "This table does not roll its own dice, so give no roll.");
  return checks == Checks::tarot ? draw_check(decision, caster, terms, cards)
                                 : roll_check(terms, decision.chance());
}

template <class Command>
CheckResult attempt(Decision& decision, const Pending& pending, Attempt what, const Command& command) {
  require(pending.cast.source == Source::hand, Code::illegal_move,
          "An artifact's spell cannot be redirected or stopped.");
  const Character& caster = pending.caster;
  const auto terms_of = what == Attempt::channel ? channelling_check : casting_check;
  CheckResult check =
      make_check(decision, caster, terms_of(pending.cast, caster.sheet), command.roll, command.cards);

  constexpr std::array<std::string_view, 3> deeds{"redirect the spell", "choke the spell back",
                                                  "channel the spell"};
  const std::string score = check.total ? text(": ", *check.total, " against DC ", check.terms.dc) : "";
  decision.announce(decision.onlookers_of(caster),
                    text(caster.name(), check.success ? " manages to " : " fails to ",
                         deeds[static_cast<std::size_t>(what)], score, "."),
                    CastChecked{pending.cast.id, caster.id, what, check});
  return check;
}

template <class Command>
std::optional<Targets> new_aim(const Decision& decision, const Pending& pending, const Command& command) {
  return checked_targets(decision, command.target, command.targets, decision.is_hidden(pending.caster.id));
}

void change(Decision& decision, const Pending& pending, const std::string& sentence) {
  decision.record(CastPut{pending.cast});
  decision.announce(decision.onlookers_of(pending.caster), sentence,
                    CastChanged{pending.cast.id, pending.caster.id});
}

}  // namespace

void decide(Decision& decision, const CompleteCast& command) {
  const Pending pending =
      pending_cast(decision, command.cast, command.stage, {Stage::revealed, Stage::erupting});
  const bool aimed = pending.cast.target.has_value();
  const std::optional<Targets> aim = new_aim(decision, pending, command);
  require(aimed || aim, Code::bad_request, "Pick a target for the spell.");
  require(!aimed || !aim, Code::illegal_move, "The target is fixed. Only a redirect can change it.");
  std::optional<std::string> detail;
  if (command.detail && !trimmed(*command.detail).empty())
    detail = checked_line(*command.detail, "A detail", limits::target);
  go_off(decision, pending, aimed ? pending.cast.aim() : aim, detail);
}

void decide(Decision& decision, const RedirectCast& command) {
  const Pending pending = pending_cast(decision, command.cast, command.stage, {Stage::revealed});
  const std::optional<Targets> aim = new_aim(decision, pending, command);
  require(aim.has_value(), Code::bad_request, "Name the new target.");
  const bool turned = attempt(decision, pending, Attempt::redirect, command).success;
  go_off(decision, pending, turned ? aim : pending.cast.aim());
}

void decide(Decision& decision, const CancelCast& command) {
  Pending pending = pending_cast(decision, command.cast, command.stage, {Stage::revealed});
  const CheckResult check = attempt(decision, pending, Attempt::cancel, command);
  if (check.success) return choke_back(decision, pending);
  pending.cast.stage = Stage::erupting;
  pending.cast.failed_cancel = check;
  decision.record(CastPut{pending.cast});
}

void decide(Decision& decision, const ChannelCast& command) {
  const Pending pending = pending_cast(decision, command.cast, command.stage, {Stage::erupting});
  const std::optional<Targets> aim = new_aim(decision, pending, command);
  const bool turned = attempt(decision, pending, Attempt::channel, command).success;
  go_off(decision, pending, turned ? aim : pending.cast.aim());
}

void decide(Decision& decision, const VoidCast& command) {
  const Pending pending = pending_cast(decision, command.cast, command.stage, any_stage);
  require(decision.is_dm() || pending.cast.stage == Stage::laid, Code::wrong_stage,
          "The spell has been named, so only the DM can void it now.");
  take_back(decision, pending);
}

void decide(Decision& decision, const AdjustCast& command) {
  Pending pending = pending_cast(decision, command.cast, command.stage, any_stage);
  require(pending.cast.source == Source::hand, Code::illegal_move, "An artifact's spell takes no check.");
  pending.cast.bonus =
      checked_number(command.bonus.value_or(0), "A bonus", -limits::modifier, limits::modifier);
  pending.cast.edge = command.edge;
  std::vector<std::string> gifts;
  if (pending.cast.bonus != 0) gifts.push_back(with_sign(pending.cast.bonus));
  if (command.edge) gifts.emplace_back(name_of(*command.edge));
  change(decision, pending,
         text("The DM gives ", pending.caster.name(), " ", gifts.empty() ? "no bonus" : listed(gifts),
              " for this cast."));
}

void decide(Decision& decision, const RewindCast& command) {
  Pending pending = pending_cast(decision, command.cast, command.stage, {Stage::revealed, Stage::erupting});
  Cast& cast = pending.cast;
  cast.failed_cancel.reset();
  cast.stage = cast.stage == Stage::erupting ? Stage::revealed : Stage::laid;
  if (cast.stage == Stage::laid) cast.spell.reset();
  change(decision, pending, text("The DM winds ", pending.caster.name(), "'s cast back a step."));
}

}  // namespace asterism
