// Private to net/. A response's body, read from a file that is open already and is shared with its maker.
// Beast's own `file_body` has to own its file.
#pragma once

#include <algorithm>
#include <boost/beast/http/error.hpp>
#include <boost/optional.hpp>
#include <cstdio>
#include <utility>
#include <vector>

#include "host/http/transport.hpp"
#include "net/asio.hpp"

namespace asterism::net {

/// Beast chooses the names of its members.
struct OpenFileBody {
  using value_type = SharedFile;

  static std::uint64_t size(const SharedFile& file) {
    fseeko(file.get(), 0, SEEK_END);  // the long of fseek has 32 bits on Windows
    return static_cast<std::uint64_t>(std::max<std::int64_t>(ftello(file.get()), 0));
  }

  class writer {
   public:
    using const_buffers_type = asio::const_buffer;

    template <class Head>
    writer(const Head& /*head*/, SharedFile file) : file_(std::move(file)) {}

    void init(Error& error) {
      error = {};
      left_ = size(file_);
      std::rewind(file_.get());
    }

    boost::optional<std::pair<const_buffers_type, bool>> get(Error& error) {
      const std::size_t read = std::fread(piece_.data(), 1, piece_.size(), file_.get());
      error = read == 0 && left_ > 0 ? boost::beast::http::error::short_read : Error();
      left_ -= read;
      return {{asio::buffer(piece_, read), left_ > 0}};
    }

   private:
    SharedFile file_;
    std::uint64_t left_ = 0;
    std::vector<char> piece_ = std::vector<char>(std::size_t{64} * 1024);
  };
};

}  // namespace asterism::net
