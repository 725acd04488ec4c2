log_open: ["Captain's log."]
