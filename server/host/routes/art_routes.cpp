// The group's own pictures for the cards.
#include "archive/export_file.hpp"
#include "host/common/secrets.hpp"
#include "host/http/images.hpp"
#include "host/http/responses.hpp"
#include "host/routes/reading.hpp"
#include "host/routes/request_context.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

std::string card_named_by(const RequestContext& context) {
  const std::string_view card = context.request.part("card");
  require(TestCard::from_word(card).has_value(), Code::not_found,
          "There is no such card. Ids look like five-of-wands.");
  return std::string(card);
}

const storage::ArtRow* art_of(const LiveCampaign& campaign, const std::string& card) {
  return find_where(campaign.art, [&](const storage::ArtRow& art) { return art.card == card; });
}

void finish_change(RequestContext& context, const std::string& card,
                   const std::optional<storage::ArtRow>& replacement) {
  std::erase_if(context.campaign->art, [&](const storage::ArtRow& art) { return art.card == card; });
  if (replacement) context.campaign->art.push_back(*replacement);
  context.campaign->broadcast(json::shown(ArtChanged{context.campaign->art_in_order()}));
  context.respond({204});
}

void list_art(RequestContext& context) {
  context.respond(answer(200, ArtList{context.campaign->art_in_order()}));
}

Response image_response(std::optional<std::string> image, std::string_view version) {
  require(image.has_value(), Code::not_found, "That card has no picture of the group's own.");
  const bool lasting = version == version_of(*image);
  return {200,
          {{"Content-Type", std::string(checked_image_type(*image))},
           {"Cache-Control", lasting ? "private, max-age=31536000, immutable" : "no-store"}},
          std::move(*image)};
}

void show_image(RequestContext& context) {
  auto read = [&context, row = context.campaign->info.row, card = card_named_by(context)] {
    return image_response(context.services.readers.borrow()->image(row, card), context.request.query("v"));
  };
  answer_in_turn(context, [read] { return read; });
}

void save_image(RequestContext& context, const storage::ArtRow& art) {
  LiveCampaign& campaign = *context.campaign;
  const std::string& image = context.request.body;
  const storage::ArtRow* old = art_of(campaign, art.card);
  require(old != nullptr || campaign.art.size() < limits::images, Code::limit_reached, "A campaign can have ",
          limits::images, " pictures at most. Remove some first.");
  if (old == nullptr || art.bytes > old->bytes)
    campaign.require_room_for(archive::exported_art_size(image.size()));
  campaign.commit(
      [row = campaign.info.row, art, &image](storage::Transaction& to) { to.put_art(row, art, image); },
      [&context, art] { finish_change(context, art.card, art); });
}

void put_image(RequestContext& context) {
  const auto describe = [&context, card = card_named_by(context)] {
    return describe_image(card, context.request.body);
  };
  context.enqueue(*context.campaign->changes, [&context, describe] {
    run_on_worker(context.services.quick_workers, *context.campaign->changes, describe,
                  [&context](const storage::ArtRow& art) { save_image(context, art); });
  });
}

void erase_image(RequestContext& context) {
  context.enqueue(*context.campaign->changes, [&context, card = card_named_by(context)] {
    context.campaign->commit(
        [row = context.campaign->info.row, card](storage::Transaction& to) { to.erase_art(row, card); },
        [&context, card] { finish_change(context, card, std::nullopt); });
  });
}

}  // namespace

Routes art_routes() {
  return {
      {"GET", "/c/:campaign/api/art", Access::seat, list_art},
      {"GET", "/c/:campaign/api/art/:card", Access::seat, show_image},
      {"PUT", "/c/:campaign/api/art/:card", Access::dm, put_image, {limits::image, "A card's image"}},
      {"DELETE", "/c/:campaign/api/art/:card", Access::dm, erase_image},
  };
}

}  // namespace asterism::host
