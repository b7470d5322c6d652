// The group's own pictures for the cards.
#include "archive/export_file.hpp"
#include "host/call.hpp"
#include "host/images.hpp"
#include "host/responses.hpp"
#include "host/secrets.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

std::string card_named_by(const Call& call) {
  const std::string_view card = call.request.part("card");
  require(named<Card>(card).has_value(), Code::not_found,
          "There is no such card. Ids look like five-of-wands.");
  return std::string(card);
}

const storage::ArtRow* art_of(const Table& table, const std::string& card) {
  return find_where(table.art, [&](const storage::ArtRow& art) { return art.card == card; });
}

void finish_change(Call& call, const std::string& card, const std::optional<storage::ArtRow>& replacement) {
  std::erase_if(call.table->art, [&](const storage::ArtRow& art) { return art.card == card; });
  if (replacement) call.table->art.push_back(*replacement);
  call.table->tell_everyone(json::shown(ArtChanged{}));
  call.respond({204});
}

void list_art(Call& call) {
  ArtList list;
  for (const Card card : all_cards()) {
    const storage::ArtRow* art = art_of(*call.table, std::string(name_of(card)));
    if (art != nullptr) list.cards.push_back({card, art->version});
  }
  call.respond(answer(200, list));
}

void show_image(Call& call) {
  call.look_up([row = call.table->campaign.row, card = card_named_by(call),
                version = std::string(call.request.query("v"))](storage::Reader& reader) -> Response {
    std::optional<std::string> image = reader.image(row, card);
    require(image.has_value(), Code::not_found, "That card has no picture of the group's own.");
    const bool lasting = version == version_of(*image);
    return {200,
            {{"Content-Type", std::string(checked_image_type(*image))},
             {"Cache-Control", lasting ? "private, max-age=31536000, immutable" : "no-store"}},
            std::move(*image)};
  });
}

void put_image(Call& call) {
  call.in_turn([&call, card = card_named_by(call)] {
    const std::string& image = call.request.body;
    const auto describe = [&image, card] { return describe_image(card, image); };
    call.table->think(call.services.quick_workers, describe, [&call, &image](const storage::ArtRow& art) {
      const storage::ArtRow* old = art_of(*call.table, art.card);
      if (old == nullptr || art.bytes > old->bytes)
        call.table->require_room_for(archive::exported_art_size(image.size()));
      call.table->save([row = call.table->campaign.row, art,
                        &image](storage::Transaction& to) { to.put_art(row, art, image); },
                       [&call, art] { finish_change(call, art.card, art); });
    });
  });
}

void erase_image(Call& call) {
  call.in_turn([&call, card = card_named_by(call)] {
    call.table->save(
        [row = call.table->campaign.row, card](storage::Transaction& to) { to.erase_art(row, card); },
        [&call, card] { finish_change(call, card, std::nullopt); });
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
