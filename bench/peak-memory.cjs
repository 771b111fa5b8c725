// Preloaded into the process that is measured.
process.on('exit', () => process.stderr.write(`peak ${process.resourceUsage().maxRSS}\n`));
