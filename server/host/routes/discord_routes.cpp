// The server keeps the webhook and picks what is public. The DM's page does the posting.
#include <algorithm>

#include "host/http/responses.hpp"
#include "host/routes/request_context.hpp"
#include "json/read.hpp"
#include "protocol/discord.hpp"

namespace asterism::host {
namespace {

bool is_made_of(std::string_view word, std::string_view alphabet, std::size_t longest) {
  return !word.empty() && word.size() <= longest &&
         word.find_first_not_of(alphabet) == std::string_view::npos;
}

bool is_snowflake(std::string_view id) {
  return is_made_of(id, "0123456789", 20);
}

bool is_token(std::string_view token) {
  return is_made_of(token, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_", 200);
}

std::optional<DiscordLink> link_of(const LiveCampaign& campaign) {
  const std::string& stored = campaign.discord.link();
  return stored.empty() ? std::nullopt : std::optional(json::parse<DiscordLink>(stored));
}

void show_link(RequestContext& context) {
  context.respond(answer(200, DiscordStatus{link_of(*context.campaign), this_moment().now}));
}

void save_link(RequestContext& context, const std::string& link) {
  context.enqueue(*context.campaign->changes, [&context, link] {
    context.campaign->commit([row = context.campaign->info.row,
                              link](storage::Transaction& to) { to.set_discord_link(row, link); },
                             [&context, link] {
                               context.campaign->discord.set_link(link);
                               show_link(context);
                             });
  });
}

void put_link(RequestContext& context) {
  auto link = json::parse<DiscordLink>(context.request.body);
  require(is_snowflake(link.webhook) && is_token(link.token) && (!link.thread || is_snowflake(*link.thread)),
          Code::bad_request, "That is not the id and token of a Discord webhook.");
  std::sort(link.posts.begin(), link.posts.end());
  link.posts.erase(std::unique(link.posts.begin(), link.posts.end()), link.posts.end());
  save_link(context, json::shown(link));
}

void erase_link(RequestContext& context) {
  save_link(context, "");
}

void take_news(RequestContext& context) {
  LiveCampaign& campaign = *context.campaign;
  context.respond(answer(200, DiscordNews{link_of(campaign), campaign.discord.take(this_moment().now)}));
}

}  // namespace

Routes discord_routes() {
  return {
      {"GET", "/c/:campaign/api/discord", Access::dm, show_link},
      {"PUT", "/c/:campaign/api/discord", Access::dm, put_link},
      {"DELETE", "/c/:campaign/api/discord", Access::dm, erase_link},
      {"POST", "/c/:campaign/api/discord/news", Access::dm, take_news},
  };
}

}  // namespace asterism::host
