"""Move the shipped heads a little, so that they spare what an operator's visitors report as false alarms."""
