#pragma once

#include <string>
#include <vector>

namespace spellbench {

/// The documents that have a tab. One that was only looked at gives its place to the next, so that browsing the asset
/// list does not pile tabs up.
class OpenTabs {
public:
    [[nodiscard]] const std::vector<std::string>& documents() const { return documents_; }

    void open(const std::string& document);
    /// It has been edited, so its tab stays.
    void keep(const std::string& document);
    /// Returns the document to show instead: a neighbour, or empty.
    std::string close(const std::string& document);

private:
    std::vector<std::string> documents_;
    std::string passing_;
};

}  // namespace spellbench
