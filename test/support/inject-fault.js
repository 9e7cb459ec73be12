// Loaded into the command under test; see faults.js.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";

const { method, match, fault, nth } = JSON.parse(process.env.FAULT);
const real = fs[method];
let calls = 0;
fs[method] = (...args) => {
  if (args.some((arg) => String(arg).includes(match)) && (nth === "every" || ++calls === nth)) {
    if (fault === "kill") process.kill(process.pid, "SIGKILL");
    else if (fault.startsWith("touch:")) fs.appendFileSync(fault.slice("touch:".length), "# edited\n");
    else throw Object.assign(new Error(fault), { code: fault, errno: -constants.errno[fault] });
  }
  return real(...args);
};
syncBuiltinESMExports();
