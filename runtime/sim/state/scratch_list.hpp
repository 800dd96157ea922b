#pragma once

#include <utility>
#include <vector>

namespace spellbench::rules {

/// Vectors that are not in use. They keep their capacity, so a warm step allocates nothing.
template <class T>
using SpareVectors = std::vector<std::vector<T>>;

/// An empty vector, borrowed for as long as this lives. Each has its own, so work that uses one may nest.
template <class T>
class ScratchList : public std::vector<T> {
public:
    explicit ScratchList(SpareVectors<T>& spare) : spare_(&spare) {
        if (spare.empty()) return;
        this->swap(spare.back());
        spare.pop_back();
    }
    ScratchList(ScratchList&& other) noexcept : spare_(other.spare_) { this->swap(other); }
    ScratchList& operator=(ScratchList&&) = delete;
    ~ScratchList() {
        if (this->capacity() == 0) return;
        this->clear();
        spare_->emplace_back().swap(*this);
    }

private:
    SpareVectors<T>* spare_;
};

}  // namespace spellbench::rules
