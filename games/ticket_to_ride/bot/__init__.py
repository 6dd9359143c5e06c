"""Ticket to Ride's own opponents. `player` is where a decision starts."""
