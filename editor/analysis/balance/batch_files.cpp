#include "editor/analysis/balance/batch_files.hpp"

#include <algorithm>
#include <charconv>

#include "editor/project/disk/files.hpp"
#include "editor/tables/sheets/csv.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::balance {
namespace {

constexpr std::string_view missing_word = "-";

Json summaries_json(const Batch& batch, const std::vector<std::string>& names) {
    Json all = Json::object();
    for (const std::string& name : names) all.members().push_back({name, summary_json(summarise(batch.sample(name)))});
    return all;
}

/// A column is one text, since a Json for each value would take ten times the memory.
std::string column_text(const std::vector<Number>& values) {
    std::string text;
    for (const Number value : values) text += concat(value == no_value ? std::string(missing_word) : value.text(), ' ');
    return text;
}

bool read_column(std::string_view text, std::vector<Number>& values) {
    for (Number& value : values) {
        const std::size_t end = text.find(' ');
        const auto number = text.substr(0, end) == missing_word ? no_value : Number::parse(text.substr(0, end));
        if (!number || end == std::string_view::npos) return false;
        value = *number;
        text.remove_prefix(end + 1);
    }
    return text.empty();
}

template <class Whole>
bool read_whole(const Json& json, Whole& value) {
    const char* end = json.text().data() + json.text().size();
    const auto result = std::from_chars(json.text().data(), end, value);
    return result.ec == std::errc() && result.ptr == end;
}

bool read_batch(const Json& json, Batch& batch) {
    if (!read_whole(json["content"], batch.content_hash) || !read_whole(json["first_seed"], batch.first_seed) ||
        !read_whole(json["runs"], batch.runs) || batch.runs < 1 || batch.runs > most_runs ||
        !json["scenario"].is_text() || !json["breakdown"].is_boolean()) {
        return false;
    }
    batch.scenario = json["scenario"].text();
    batch.breakdown = json["breakdown"].is_true();
    for (const auto& [name, text] : json["columns"].members()) {
        std::vector<Number>& values = batch.column(name);
        if (!read_column(text.text(), values)) return false;
        if (split_figure(name) && std::ranges::min(values) < 0) return false;
    }
    for (const Json& metric : json["metrics"].items()) batch.metrics.push_back(metric.text());
    return !batch.metrics.empty() &&
           std::ranges::all_of(batch.metrics, [&](const std::string& name) { return batch.columns.contains(name); });
}

void require_follows(const Part& earlier, const Part& later) {
    const Batch &a = earlier.batch, &b = later.batch;
    const auto refuse = [&](std::string_view why) {
        throw Unanswerable{concat(earlier.file, " and ", later.file, why)};
    };
    if (a.content_hash != b.content_hash) refuse(" come from different content");
    if (a.scenario != b.scenario) refuse(" are of different scenarios");
    if (a.metrics != b.metrics || a.breakdown != b.breakdown) refuse(" measure different things");
    if (b.first_seed - a.first_seed < a.runs) refuse(concat(" both hold seed ", b.first_seed));
    if (b.first_seed - a.first_seed > a.runs)
        refuse(concat(" leave out seeds ", a.first_seed + a.runs, " to ", b.first_seed - 1));
}

}  // namespace

Json summary_json(const Batch& batch) {
    return Json::object({{"runs", batch.runs},
                         {"metrics", summaries_json(batch, batch.metrics)},
                         {"figures", summaries_json(batch, batch.figures())}});
}

void write_csv(const Batch& batch, PendingFile& file) {
    tables::SheetRow headings{.number = 1};
    headings.add(0, "seed");
    std::vector<Sample> samples;
    for (const std::string& name : batch.names()) {
        samples.push_back(batch.sample(name));
        headings.add(static_cast<int>(samples.size()), name);
    }
    file.write(tables::write_csv({.rows = {headings}}));
    for (std::size_t run = 0; run < batch.runs; ++run) {
        std::string row = std::to_string(batch.first_seed + run);
        for (const Sample& sample : samples) {
            const auto value = sample.at(run);
            row += concat(',', value ? value->text() : "");
        }
        file.write(row + "\r\n");
    }
}

Json part_json(const Batch& batch) {
    Json columns = Json::object();
    for (const auto& [name, values] : batch.columns) columns.members().push_back({name, column_text(values)});
    Json part = Json::object({{"scenario", batch.scenario},
                              {"content", std::to_string(batch.content_hash)},
                              {"first_seed", batch.first_seed},
                              {"runs", batch.runs},
                              {"metrics", Json::list({batch.metrics.begin(), batch.metrics.end()})},
                              {"breakdown", batch.breakdown}});
    part.set("columns", std::move(columns));
    return part;
}

Part read_part(std::string file, const Json& json) {
    Part part{std::move(file)};
    if (!read_batch(json, part.batch))
        throw Unanswerable{part.file + " is damaged, or was not written by batch --save"};
    return part;
}

Batch merge(std::vector<Part> parts) {
    std::ranges::stable_sort(parts, {}, [](const Part& part) { return part.batch.first_seed; });
    const Batch& first = parts.front().batch;
    Batch whole{first.scenario, first.content_hash, first.first_seed, first.runs, first.metrics, first.breakdown};
    for (std::size_t i = 1; i < parts.size(); ++i) {
        require_follows(parts[i - 1], parts[i]);
        whole.runs += parts[i].batch.runs;
    }
    if (whole.runs > most_runs) throw Unanswerable{concat("a batch has at most ", most_runs, " runs")};
    for (const Part& part : parts) {
        for (const auto& [name, values] : part.batch.columns) {
            std::ranges::copy(values, &whole.column(name)[part.batch.first_seed - whole.first_seed]);
        }
    }
    return whole;
}

}  // namespace spellbench::balance
