"""Workbooks pass through an independent reader and writer. The argument is the path of `spellbench`."""

import datetime
import json
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell import Cell

PROGRAM = sys.argv.pop(1)
ARENA = Path(__file__).resolve().parents[3] / "samples" / "arena"


def spellbench(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)


def cell_of(book: openpyxl.Workbook, sheet: str, row_id: str, heading: str) -> Cell:
    column = [cell.value for cell in book[sheet][1]].index(heading)
    return next(row[column] for row in book[sheet].iter_rows() if row[0].value == row_id)


class WorkbookTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "arena.xlsx"
        self.original = self.bundle_of(ARENA)
        self.original["skills"]["stab"]["name"] = "=1+1"
        source = self.folder / "source.json"
        source.write_text(json.dumps(self.original), encoding="utf-8")
        self.assertEqual(spellbench("export", source, "--as", "xlsx", "-o", self.file).returncode, 0)
        self.book = openpyxl.load_workbook(self.file)

    def bundle_of(self, project: Path) -> dict[str, Any]:
        bundle = self.folder / "bundle.json"
        self.assertEqual(spellbench("export", project, "--scenarios", "--notes", "-o", bundle).stderr, "")
        return json.loads(bundle.read_text(encoding="utf-8"))

    def import_file(self) -> subprocess.CompletedProcess[str]:
        return spellbench("import", "table", self.file, "-o", self.folder / "project")

    def saved_and_imported(self) -> dict[str, Any]:
        self.book.save(self.file)
        self.assertEqual(self.import_file().stderr, "")
        return self.bundle_of(self.folder / "project")

    def test_it_is_a_designers_workbook(self) -> None:
        self.assertEqual(self.book["skills"].freeze_panes, "B2")
        self.assertEqual(cell_of(self.book, "skills", "flurry", "hits.2.at").value, 0.4)
        name = cell_of(self.book, "skills", "stab", "name")
        self.assertEqual((name.value, name.data_type), ("=1+1", "s"))

    def test_it_comes_back_the_same(self) -> None:
        self.assertEqual(self.saved_and_imported(), self.original)

    def test_it_comes_back_the_same_without_its_hidden_sheet(self) -> None:
        del self.book["_exported"]
        self.assertEqual(self.saved_and_imported(), self.original)

    def test_edits_read_as_meant(self) -> None:
        cell_of(self.book, "skills", "stab", "cooldown").value = 0.1 * 3
        cell_of(self.book, "skills", "stab", "range").value = "2,5"
        share = cell_of(self.book, "effects", "hex", "modifiers.1.magnitude")
        share.value, share.number_format = -0.6, "0%"
        self.book["skills"].insert_rows(1, 2)
        self.book["skills"]["A1"] = "Second pass"
        self.original["skills"]["stab"] |= {"cooldown": 0.3, "range": 2.5}
        self.original["effects"]["hex"]["modifiers"][0]["magnitude"] = -60
        self.assertEqual(self.saved_and_imported(), self.original)

    def test_each_import_carries_what_changed_since_the_last(self) -> None:
        self.saved_and_imported()
        cell = cell_of(self.book, "skills", "stab", "cooldown")
        for cooldown in (7, cell.value, 9):
            cell.value = cooldown
            self.assertEqual(self.saved_and_imported()["skills"]["stab"]["cooldown"], cooldown)

    def test_an_export_spares_a_workbook_until_its_edits_are_imported(self) -> None:
        self.saved_and_imported()
        cell_of(self.book, "skills", "stab", "cooldown").value = 7
        self.book.save(self.file)
        edited = self.file.read_bytes()
        export = ("export", self.folder / "project", "--as", "xlsx", "-o", self.file)
        self.assertIn("skills/stab cooldown is 7 here", spellbench(*export).stderr)
        self.assertEqual(self.file.read_bytes(), edited)
        self.import_file()
        self.assertEqual(spellbench(*export).returncode, 0)

    def test_an_export_spares_a_designers_own_sheet(self) -> None:
        self.saved_and_imported()
        self.book.create_sheet("ideas")["A1"] = "More fire"
        self.book.save(self.file)
        refused = spellbench("export", self.folder / "project", "--as", "xlsx", "-o", self.file)
        self.assertEqual(refused.returncode, 1)
        self.assertIn("sheet 'ideas'", refused.stderr)

    def test_an_export_spares_a_designers_formulas(self) -> None:
        self.saved_and_imported()
        with zipfile.ZipFile(self.file) as plain:
            parts = {name: plain.read(name) for name in plain.namelist()}
        sheet = "xl/worksheets/sheet1.xml"
        parts[sheet] = parts[sheet].replace(b"<v>1.5</v>", b"<f>3/2</f><v>1.5</v>")
        with zipfile.ZipFile(self.file, "w") as calculated:
            for name, content in parts.items():
                calculated.writestr(name, content)
        refused = spellbench("export", self.folder / "project", "--as", "xlsx", "-o", self.file)
        self.assertEqual(refused.returncode, 1)
        self.assertIn("sheet 'skills': its formulas", refused.stderr)

    def test_a_deleted_sheet_cannot_be_read_in_the_hidden_one(self) -> None:
        del self.book["scenarios"]
        hidden = " ".join(str(cell.value) for row in self.book["_exported"].iter_rows() for cell in row)
        for secret in ("boss_fight", "paladin", self.original["scenarios"]["boss_fight"]["notes"][:12]):
            self.assertNotIn(secret, hidden)

    def test_a_formula_without_a_result_is_named_by_sheet_and_cell(self) -> None:
        cell = cell_of(self.book, "skills", "stab", "cooldown")
        cell.value = "=2*3"
        self.book.save(self.file)
        message = f"sheet 'skills', cell {cell.coordinate}: cooldown holds a formula with no saved result"
        self.assertIn(message, self.import_file().stderr)

    def test_a_date_is_text_and_no_amount(self) -> None:
        cell_of(self.book, "skills", "stab", "notes").value = datetime.date(2026, 10, 20)
        cell_of(self.book, "skills", "stab", "range").number_format = '[Red]0.0" m"'
        self.original["skills"]["stab"]["notes"] = "20 Oct 2026"
        self.assertEqual(self.saved_and_imported(), self.original)
        cell = cell_of(self.book, "skills", "stab", "cooldown")
        cell.value, cell.number_format = 46315, "d-mmm"
        self.book.save(self.file)
        self.assertIn(f"error: sheet 'skills', cell {cell.coordinate}", self.import_file().stderr)

    def test_cells_merged_down_a_column_share_their_value(self) -> None:
        top, below = (cell_of(self.book, "skills", skill, "cooldown") for skill in ("club", "flurry"))
        self.book["skills"].merge_cells(f"{top.coordinate}:{below.coordinate}")
        self.original["skills"]["flurry"]["cooldown"] = top.value
        self.assertEqual(self.saved_and_imported(), self.original)

    def check_bomb_is_refused(self, piece: bytes, pieces: int, limit: str) -> None:
        with zipfile.ZipFile(self.file) as honest:
            parts = {name: honest.read(name) for name in honest.namelist() if not name.endswith("sheet1.xml")}
        with zipfile.ZipFile(self.file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
            for name, content in parts.items():
                bomb.writestr(name, content)
            with bomb.open("xl/worksheets/sheet1.xml", "w") as sheet:
                for _ in range(pieces):
                    sheet.write(piece * 2**20)
        self.assertIn(f"over the limit of {limit}", self.import_file().stderr)
        self.assertFalse((self.folder / "project").exists())

    def test_a_zip_bomb_is_refused(self) -> None:
        self.check_bomb_is_refused(b" ", 257, "256 MiB")

    def test_a_bomb_of_tiny_elements_is_refused(self) -> None:
        self.check_bomb_is_refused(b"<c/>", 10, "10000000 XML tags")


if __name__ == "__main__":
    unittest.main()
