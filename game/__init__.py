"""The headless half of Kıraathane: rules, records, opponents and the club."""

__version__ = "1.0.0"
