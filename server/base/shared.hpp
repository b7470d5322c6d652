// A value whose copies share one object until one of them is edited, for what is often copied and seldom
// changed.
#pragma once

#include <memory>

namespace asterism {

template <class T>
class Shared {
 public:
  const T& operator*() const {
    static const T untouched{};
    return value_ ? *value_ : untouched;
  }
  const T* operator->() const { return &**this; }

  /// A copy that another thread reads must be released on this one.
  T& edit() {
    if (value_.use_count() != 1) value_ = std::make_shared<T>(**this);
    return *value_;
  }

  T stored_form() const { return **this; }
  static Shared from_stored_form(const T& form) {
    Shared shared;
    shared.edit() = form;
    return shared;
  }

 private:
  std::shared_ptr<T> value_;
};

}  // namespace asterism
