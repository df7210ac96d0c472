"""What the reports of experiments and of corpora are made of: sections, charts and pages."""
