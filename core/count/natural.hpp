// Whole numbers of any size, with only the arithmetic that counting needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace demine {

class Natural {
 public:
  Natural() = default;
  explicit Natural(uint64_t value) : limbs_(value != 0, value) {}

  // From base 2^64, the least significant limb first.
  explicit Natural(std::vector<uint64_t> limbs);

  Natural& operator+=(const Natural& other);
  bool operator==(const Natural&) const = default;

  // `sum` is neither of the factors.
  friend void add_product(Natural& sum, const Natural& left, const Natural& right);

  friend Natural operator*(const Natural& left, const Natural& right) {
    Natural product;
    add_product(product, left, right);
    return product;
  }

  // Multiplies by times / over, where the result is a whole number.
  friend void scale(Natural& number, uint32_t times, uint32_t over);

  friend bool is_zero(const Natural& number) { return number.limbs_.empty(); }
  friend size_t words(const Natural& number) { return number.limbs_.size() + 2; }

  // The least significant first.
  std::string bytes() const;

 private:
  void add_multiple(const std::vector<uint64_t>& limbs, uint64_t factor, size_t shift);
  void trim();

  std::vector<uint64_t> limbs_;  // the last is never 0
};

}  // namespace demine
