#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/admin.hpp"
#include "cli/desktop.hpp"
#include "cli/serve.hpp"
#include "host/host.hpp"
#include "spreadsheets/check.hpp"
#include "system/process.hpp"

namespace asterism::cli {
namespace {

/// Lets ASTERISM_PUBLIC_URL stand in for --public-url, and so on.
CLI::Option* with_variable(CLI::Option* flag) {
  std::string name = "ASTERISM_" + flag->get_lnames().front();
  for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return flag->envname(name);
}

void describe_serve(CLI::App& command, ServeFlags& flags) {
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    return with_variable(command.add_option(name, value, help))->type_name(type);
  };
  host::Options& options = flags.options;
  add("--listen", flags.listen, "HOST:PORT", "Where to listen; port 0 picks a free one")
      ->capture_default_str();
  add("--share", flags.share, "SERVICE", "Share on the internet, through cloudflared, tailscale or ssh");
  add("--public-url", flags.public_url, "URL", "The address that players use, behind a proxy or a tunnel");
  add("--trusted-proxy", flags.trusted_proxies, "ADDRESS[/BITS],...", "Believe X-Forwarded-For from these")
      ->delimiter(',');
  add("--host-key", options.host_key, "KEY", "The key for creating campaigns, in place of the kept one");
  with_variable(command.add_flag("--open", options.open, "Let anyone create and import campaigns"));
  with_variable(command.add_flag("--hide-host-key", flags.hide_host_key,
                                 "Leave the host key out of the printed link, where that goes to a log"));
  add("--shard", options.shard, "NAME", "What this server's campaign ids start with")->capture_default_str();
  add("--rate-limit", options.rate_limit, "N",
      "Commands a second from a seat; 0 lifts every rate and address limit")
      ->capture_default_str();
  add("--campaign-mib", options.campaign_mib, "N", "The most that one campaign may store")
      ->capture_default_str();
  add("--daily-backups", options.daily_backups, "N",
      "How many days' backups to keep, besides weekly and monthly ones; 0 makes none")
      ->capture_default_str();
  add("--idle-seconds", options.idle_seconds, "N", "When a campaign that nobody has open leaves memory")
      ->capture_default_str();
  add("--log-level", flags.log_level, "LEVEL", "debug, info, warn, error or off")->capture_default_str();
  add("--client-dir", flags.client_dir, "DIR", "Serve the web client from here, while working on it");
}

/// As `serve` with other defaults, so its variables count here too.
int run_on_desktop() {
  CLI::App app;
  std::string data;
  with_variable(app.add_option("--data", data));
  ServeFlags flags;
  flags.log_level = "warn";
  flags.options.version = ASTERISM_VERSION;
  describe_serve(app, flags);
  app.parse(std::vector<std::string>());
  serve_on_desktop(data, flags);
  return 0;
}

int run(int count, char** arguments) {
  CLI::App app("Asterism: a table for role-playing with tarot cards.", "asterism");
  app.set_version_flag("--version", ASTERISM_VERSION);
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // or it would take /games/copy.db for one
  app.footer("With no arguments, it serves from your own data folder and opens your browser.");

  std::string data = "data";
  const auto on_data = [&](const char* name, const char* help) {
    CLI::App* command = app.add_subcommand(name, help);
    with_variable(command->add_option("--data", data, "The data folder"))
        ->type_name("DIR")
        ->capture_default_str();
    return command;
  };
  std::string subject;
  int status = 0;

  ServeFlags flags;
  flags.options.version = ASTERISM_VERSION;
  describe_serve(*on_data("serve", "Run the server")->callback([&] { serve(data, flags); }), flags);
  on_data("backup", "Copy every campaign to one file, even while serving")
      ->callback([&] { back_up(data, subject); })
      ->add_option("FILE", subject)
      ->required();
  on_data("restore", "Put a backup in place of the database; stop the server first")
      ->callback([&] { restore(data, subject); })
      ->add_option("FILE", subject)
      ->required();
  on_data("campaigns", "List the campaigns")->callback([&] { list_campaigns(data); });
  on_data("host-link", "Print the link that holds the kept host key")->callback([&] {
    print_host_link(data);
  });
  on_data("dm-link", "Print a new link for a DM; once it is opened, their others stop working")
      ->callback([&] { print_dm_link(data, subject); })
      ->add_option("CAMPAIGN", subject)
      ->required();
  app.add_subcommand("spells", "Work with spell lists")
      ->require_subcommand(1)
      ->add_subcommand("check", "Read a CSV or TSV list, and print it as canonical CSV")
      ->callback([&] { status = spreadsheets::check_file(subject, std::cout, std::cerr); })
      ->add_option("FILE", subject)
      ->required();
  app.add_subcommand("routes", "List the HTTP routes, and who may use each")->callback([] {
    std::cout << host::describe_routes();
  });

  CLI11_PARSE(app, count, arguments);
  return status;
}

}  // namespace
}  // namespace asterism::cli

int main(int count, char** arguments) {
  asterism::system::prepare_process();
  const bool on_desktop = count == 1;
  try {
    return on_desktop ? asterism::cli::run_on_desktop() : asterism::cli::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "asterism: " << error.what() << '\n';
    if (on_desktop) asterism::cli::keep_in_view(error.what());
    return 1;
  }
}
