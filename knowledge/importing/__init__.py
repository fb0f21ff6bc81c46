"""Reads an operator's notes from workbooks, Word, PDF, CSV, JSON, YAML and Markdown."""

from knowledge.importing.columns import WhichColumnError
from knowledge.importing.headings import parse_mapping
from knowledge.importing.job import Job, OptionNames
from knowledge.importing.reader import read_notes
from knowledge.importing.revisions import Revision, revised_source

__all__ = ["Job", "OptionNames", "Revision", "WhichColumnError", "parse_mapping", "read_notes", "revised_source"]
