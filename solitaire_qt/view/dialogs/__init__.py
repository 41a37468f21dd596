"""The windows that open over the main one. Each is imported when it is first asked for."""
