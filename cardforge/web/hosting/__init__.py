"""The games on offer and the tables in play, with no page or socket."""
