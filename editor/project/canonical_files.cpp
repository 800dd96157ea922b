#include "editor/project/canonical_files.hpp"

#include <utility>

#include "runtime/assets/bundle.hpp"
#include "runtime/assets/canonical.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/core/json_writer.hpp"

namespace spellbench {

std::string asset_text(const AssetKey& key, const Asset& asset) {
    return to_pretty_text(canonical(*asset.value, key.shape()));
}

std::string bundle_text(const Assets& assets) { return to_pretty_text(join_bundle(assets)); }

std::string version_of(const AssetKey& key, const Asset* asset) {
    return asset ? hash_text(Hasher{}.add(asset_text(key, *asset)).value()) : "none";
}

std::string with_line_ends_of(const StoredProject& project, const std::string& file, std::string text) {
    const std::string* model = project.text_of(file);
    if (!model) model = project.text_of(project.main_file());
    if (!model || model->find("\r\n") == std::string::npos) return text;
    std::string converted;
    for (const char each : text) each == '\n' ? converted += "\r\n" : converted += each;
    return converted;
}

std::vector<FileChange> canonical_files(const StoredProject& project) {
    std::vector<FileChange> changes;
    const auto add = [&](const std::string& name, std::string text) {
        text = with_line_ends_of(project, name, std::move(text));
        const std::string* present = project.text_of(name);
        if (!present || *present != text) changes.push_back({name, std::move(text)});
    };
    if (project.is_bundle) {
        add(project.main_file(), bundle_text(project.assets));
    } else {
        for_each_asset(project.assets,
                       [&](const AssetKey& key, const Asset& asset) { add(asset.file, asset_text(key, asset)); });
    }
    return changes;
}

}  // namespace spellbench
