"""The career: its hub, the tour, the daily night, the regulars and the league."""
