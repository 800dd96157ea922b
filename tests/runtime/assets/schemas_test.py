"""Holds the generated schemas against the samples and the conformance cases, with an independent validator."""

import json
import unittest
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[3]
KINDS = ["effect", "skill", "actor", "area", "curve", "scenario"]
# The invalid cases whose mistake lies in the shape of one object, which is all that a schema can see.
WRONG_IN_SHAPE = [
    "damage_without_period", "duration_missing", "duration_on_infinite", "magnitude_missing", "misspelt_key",
    "negative_scenario_duration", "negative_script_time", "newer_format", "override_with_group", "period_on_instant",
    "period_too_short", "text_for_a_boolean", "text_for_a_list", "unknown_policy", "based_on_no_name",
    "null_without_base",
]


def load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


VALIDATORS = {
    name: Draft202012Validator(load(ROOT / "schemas" / f"{name}.schema.json"))
    for name in ["bundle", "settings", *KINDS]
}


def complaints(schema: str, path: Path) -> list[str]:
    return [f"{path} {error.json_path}: {error.message}" for error in VALIDATORS[schema].iter_errors(load(path))]


class SchemasTest(unittest.TestCase):
    def test_the_schemas_are_well_formed(self) -> None:
        for validator in VALIDATORS.values():
            Draft202012Validator.check_schema(validator.schema)

    def test_the_conformance_cases_are_valid(self) -> None:
        bundles = sorted((ROOT / "tests/conformance").glob("*.json"))
        self.assertTrue(bundles)
        for bundle in bundles:
            self.assertEqual(complaints("bundle", bundle), [])

    def test_the_samples_are_valid(self) -> None:
        projects = sorted((ROOT / "samples").rglob("spellbench.json"))
        self.assertTrue(projects)
        for settings in projects:
            self.assertEqual(complaints("settings", settings), [])
            for kind in KINDS:
                for asset in (settings.parent / f"{kind}s").rglob("*.json"):
                    self.assertEqual(complaints(kind, asset), [])

    def test_an_asset_with_a_base_may_be_partial(self) -> None:
        partial = {"based_on": "a", "period": 1, "stacking": None, "damage": {"type": "b"}, "modifiers": ["..."],
                   "values": {"c": None, "d": ["...", 1]}}
        self.assertEqual([error.message for error in VALIDATORS["effect"].iter_errors(partial)], [])
        for mistake in [{"perod": 1}, {"damage": {"amout": 1}}, {"modifiers": [{"op": "add"}]}]:
            self.assertFalse(VALIDATORS["effect"].is_valid({"based_on": "a", **mistake}), mistake)

    def test_mistakes_of_shape_are_refused(self) -> None:
        for name in WRONG_IN_SHAPE:
            self.assertTrue(complaints("bundle", ROOT / "tests/conformance/invalid" / f"{name}.json"), name)


if __name__ == "__main__":
    unittest.main()
