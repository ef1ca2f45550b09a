"""Flows in real Chromium. Being a package, they close the browser before other tests run."""
