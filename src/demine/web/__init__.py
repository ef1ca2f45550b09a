"""The game and the analysis board: `service` answers, `app` speaks HTTP, `static` is the page."""
