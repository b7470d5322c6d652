#include "games/magic/prep/state.hpp"

#include "base/containers.hpp"

namespace asterism {

void ParcelPut::apply_to(Preparations& prepared) const {
  put_by_id(prepared.parcels, parcel);
}

void ParcelErased::apply_to(Preparations& prepared) const {
  erase_by_id(prepared.parcels, parcel);
}

}  // namespace asterism
