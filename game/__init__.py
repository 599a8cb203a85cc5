"""The headless half of Kıraathane: rules, records, opponents and the club."""

__version__ = "2.0.0"
