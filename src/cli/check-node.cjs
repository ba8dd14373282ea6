// Stops with a plain message on a Node that is too old. Plain JavaScript, which such a Node can parse.
// The supported versions are just those that can `require` an ES module, as the command does.
if (!process.features.require_module) {
  const { node } = require("../../package.json").engines;
  console.error(`battle needs Node ${node}, and this is ${process.version}: get a newer one from nodejs.org`);
  process.exit(1);
}
