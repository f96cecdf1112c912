"""What is shown of a battle: sentences, colours, dumps, the trace and the timeline."""
