#include "host/routes/request_body.hpp"

namespace asterism::host {
namespace {

constexpr std::string_view no_room = "The server's disk has no room for that file.";

std::string size_in_words(std::size_t bytes) {
  return bytes < limits::mib ? text(bytes / limits::kib, " KiB") : text(bytes / limits::mib, " MiB");
}

void reserve(RequestContext& context, Quota& quota, std::size_t amount, std::size_t most) {
  context.leases.push_back(quota.take(amount, most));
  require(context.leases.back() != nullptr, Code::rate_limited,
          "Too many uploads are under way. Try again in a moment.");
}

void make_room(RequestContext& context, std::uint64_t size) {
  const BodyLimit& limit = context.route->body;
  require(size <= limit.bytes, Code::too_large, limit.what, " may be at most ", size_in_words(limit.bytes),
          ".");
  if (limit.on_disk) {
    reserve(context, context.services.imports, 1, limits::imports_at_once);
    context.upload = context.services.folder.scratch_file();
    require(context.upload != nullptr, Code::storage_failed, no_room);
  } else if (size > limits::message) {
    if (context.campaign) reserve(context, context.campaign->uploads, size, limits::uploads_to_campaign);
    reserve(context, context.services.uploads, size, limits::uploads_to_server);
    context.request.body.reserve(size);
  }
}

}  // namespace

void read_body(RequestContext& context, std::function<void()> then) {
  make_room(context, context.exchange->head().body_size);
  std::FILE* file = context.upload.get();
  const auto take = [file, &body = context.request.body](std::string_view piece) {
    file != nullptr ? void(std::fwrite(piece.data(), 1, piece.size(), file)) : void(body += piece);
  };
  // A copy, since answering lets go of the context's.
  std::shared_ptr(context.exchange)
      ->read_body(take, [self = context.shared_from_this(), file, then = std::move(then)] {
        self->attempt([&] {
          require(file == nullptr || (std::fflush(file) == 0 && std::ferror(file) == 0), Code::storage_failed,
                  no_room);
          then();
        });
      });
}

}  // namespace asterism::host
