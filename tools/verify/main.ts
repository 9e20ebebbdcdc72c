import { verifyCommand } from './command.ts';

// npm runs scripts in the project root, and sets INIT_CWD to the user's working directory.
const { code, message } = await verifyCommand(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
(code === 0 ? console.log : console.error)(message);
process.exitCode = code;
