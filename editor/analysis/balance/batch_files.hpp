#pragma once

#include <string>
#include <vector>

#include "editor/analysis/balance/batch.hpp"
#include "runtime/core/json.hpp"

namespace spellbench {
class PendingFile;
}

namespace spellbench::balance {

/// `{"runs", "metrics", "figures"}`, the last two with a summary under each name.
Json summary_json(const Batch& batch);

/// A row for each run: its seed, metrics and figures.
void write_csv(const Batch& batch, PendingFile& file);

/// Every run's results, to be merged with those of other seeds.
Json part_json(const Batch& batch);

struct Part {
    std::string file;  ///< For messages.
    Batch batch;
};
/// Throws Unanswerable if this is not what `part_json` gives.
Part read_part(std::string file, const Json& json);

/// Returns the batch that running all their seeds at once would give. Throws Unanswerable unless they are one query on
/// the same content, and their seeds neither overlap nor leave a gap. There is at least one.
Batch merge(std::vector<Part> parts);

}  // namespace spellbench::balance
