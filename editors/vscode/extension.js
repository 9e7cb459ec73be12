const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

function serverOf(context) {
  const [command, ...args] = workspace.getConfiguration("extlint").get("command");
  if (command) return { command, args: [...args, "server"] };
  // The editor's own Node runs the copy that the extension holds.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  return {
    command: process.execPath,
    args: [context.asAbsolutePath("out/extlint/dist/cli.js"), "server"],
    options: { env },
  };
}

async function start(context) {
  // By path, since VS Code knows no Cython. The server decides which files it reads.
  const documentSelector = [
    {
      scheme: "file",
      pattern: "**/*.{pyx,pxd,pxi,py,cu,CU,cuh,h,hh,hpp,hxx,cpp,cc,cxx,inl,ipp,tpp,jl,in,tp,jinja,toml}",
    },
  ];
  client = new LanguageClient("extlint", "extlint", serverOf(context), { documentSelector });
  await client.start();
}

exports.activate = (context) => {
  const restart = async (event) => {
    if (!event.affectsConfiguration("extlint.command")) return;
    await exports.deactivate();
    await start(context);
  };
  context.subscriptions.push(workspace.onDidChangeConfiguration(restart));
  return start(context);
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
