"""Each layer includes only those above it in docs/architecture.md, and only the last three use ImGui."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = re.findall(r"^\| `((?:runtime|editor)/\w+)` \|", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M)


def includes():
    for place, layer in enumerate(LAYERS):
        for file in (ROOT / layer).rglob("*.[ch]pp"):
            for included in re.findall(r'^#include [<"](.+)[">]', file.read_text("utf-8"), re.M):
                yield place, f"{file.relative_to(ROOT).as_posix()} includes {included}", included


class Layers(unittest.TestCase):
    def test_every_folder_is_listed(self):
        folders = [f"{top}/{each.name}" for top in ("runtime", "editor") for each in (ROOT / top).iterdir() if each.is_dir()]
        self.assertCountEqual(LAYERS, folders)

    def test_no_layer_includes_a_later_one(self):
        later = [text for place, text, name in includes() if name.startswith(tuple(f"{x}/" for x in LAYERS[place + 1 :]))]
        self.assertEqual(later, [])

    def test_the_disk_includes_nothing_else_of_the_editor(self):
        disk = "editor/project/disk/"
        used = {name for _, text, name in includes() if text.startswith(disk)}
        self.assertIn(f"{disk}files.hpp", used)
        self.assertEqual([name for name in used if name.startswith("editor/") and not name.startswith(disk)], [])

    def test_imgui_stays_in_the_last_three(self):
        early = [text for place, text, name in includes() if name.startswith(("imgui", "implot")) and place < len(LAYERS) - 3]
        self.assertEqual(early, [])

    def test_no_text_goes_where_imgui_would_read_percent_or_hash_signs(self):
        """editor/widgets has controls that show any text as it is."""
        reading = re.compile(
            r"ImGui::(Text|Text(Colored|Disabled|Wrapped|Link)|Set(Item)?Tooltip|(Small|Radio)?Button|Checkbox|MenuItem"
            r"|TreeNode\w*|CollapsingHeader|TableHeader|BeginTabItem|BeginCombo|SeparatorText)\("
            r"|ImGui::Selectable\((?!\"##)|ImPlot::Plot[A-Z]\w*\((?<!ToPixels\()(?!\"##)"
        )
        self.assertRegex('ImGui::Text(name)', reading)
        files = [file for file in (ROOT / "editor").rglob("*.[ch]pp") if reading.search(file.read_text("utf-8"))]
        self.assertEqual(files, [])


if __name__ == "__main__":
    unittest.main()
