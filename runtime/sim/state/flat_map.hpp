#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace spellbench::rules {

/// A hash map in two flat vectors, for keys that are ids or symbols. The key 0 cannot be stored.
template <class Key, class Value>
class FlatMap {
public:
    [[nodiscard]] const Value* find(Key key) const {
        if (size_ == 0) return nullptr;
        const std::size_t place = place_for(key);
        return keys_[place] == Key{} ? nullptr : &values_[place];
    }

    [[nodiscard]] Value* find(Key key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

    /// Adds a default value if the key is new.
    Value& operator[](Key key) {
        if ((size_ + 1) * 4 > keys_.size() * 3) grow();
        const std::size_t place = place_for(key);
        if (keys_[place] == Key{}) {
            keys_[place] = key;
            values_[place] = Value{};
            ++size_;
        }
        return values_[place];
    }

    /// `key` is there. Later keys move up into the gap, so that no tombstone slows a search.
    void erase(Key key) {
        std::size_t gap = place_for(key);
        for (std::size_t next = wrap(gap + 1); keys_[next] != Key{}; next = wrap(next + 1)) {
            if (wrap(next - home_of(keys_[next])) < wrap(next - gap)) continue;
            keys_[gap] = keys_[next];
            values_[gap] = values_[next];
            gap = next;
        }
        keys_[gap] = Key{};
        --size_;
    }

    void clear() {
        keys_.clear();
        values_.clear();
        size_ = 0;
    }

    /// In no particular order.
    template <class Visit>
    void for_each(const Visit& visit) const {
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i] != Key{}) visit(keys_[i], values_[i]);
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return keys_.size() * (sizeof(Key) + sizeof(Value)); }

private:
    [[nodiscard]] std::size_t wrap(std::size_t place) const { return place & ~std::uint64_t{0} >> shift_; }
    [[nodiscard]] std::size_t home_of(Key key) const {
        return static_cast<std::uint64_t>(key) * 0x9e3779b97f4a7c15U >> shift_;
    }
    [[nodiscard]] std::size_t place_for(Key key) const {
        std::size_t place = home_of(key);
        while (keys_[place] != key && keys_[place] != Key{}) place = wrap(place + 1);
        return place;
    }

    void grow() {
        const std::size_t capacity = keys_.empty() ? 8 : keys_.size() * 2;
        shift_ = 64 - std::countr_zero(capacity);
        const auto old_keys = std::exchange(keys_, std::vector<Key>(capacity));
        const auto old_values = std::exchange(values_, std::vector<Value>(capacity));
        for (std::size_t i = 0; i < old_keys.size(); ++i) {
            if (old_keys[i] == Key{}) continue;
            const std::size_t place = place_for(old_keys[i]);
            keys_[place] = old_keys[i];
            values_[place] = old_values[i];
        }
    }

    std::vector<Key> keys_;
    std::vector<Value> values_;
    std::size_t size_ = 0;
    int shift_ = 0;  ///< Leaves as many bits of a hash as there are places.
};

}  // namespace spellbench::rules
