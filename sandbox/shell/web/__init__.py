"""The browser's shell: Python under Pyodide, and in `page/` the JavaScript that serves it."""
