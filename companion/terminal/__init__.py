"""What is printed during play, and what is typed."""
