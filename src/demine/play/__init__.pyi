from .daily_board import daily_layout as daily_layout, parse_day as parse_day
