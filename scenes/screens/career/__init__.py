"""The career: its hub, the tour, the daily deal, the regulars and the league."""
