"""From events and environment to ranked causes."""
