// Loaded into each measured process, to report its memory when asked.
process.on("message", () => {
  const { rss } = process.memoryUsage();
  globalThis.gc();
  process.send({ rss, heap: process.memoryUsage().heapUsed });
});
process.channel.unref();
