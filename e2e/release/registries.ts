import { createServer } from "node:http";
import { join } from "node:path";
import { vi } from "vitest";
import { newFolder, run, write } from "../support/run.js";
import { installRegistries, pypiServer, verdaccio } from "../support/tools.js";
import { listening, serving } from "./network.js";

export const PASSWORD = "registry-password";

/** Starts a server on a free port, and waits for its first answer. */
async function start(program, argumentsFor, signal) {
  const probe = createServer();
  const port = await listening(probe);
  await new Promise((resolve) => probe.close(resolve));
  void run(program, argumentsFor(port), { cancelSignal: signal, reject: false });
  const url = `http://127.0.0.1:${port}/`;
  await vi.waitFor(() => fetch(url), { timeout: 120_000, interval: 500 });
  return url;
}

async function npmRegistry(signal) {
  const config = {
    storage: "./storage",
    auth: { htpasswd: { file: "./htpasswd" } },
    packages: { "**": { access: "$all", publish: "$authenticated" } },
  };
  const file = join(write(newFolder("verdaccio"), { "config.yaml": JSON.stringify(config) }), "config.yaml");
  const url = await start(verdaccio, (port) => ["--config", file, "--listen", `127.0.0.1:${port}`], signal);
  const signedUp = await fetch(`${url}-/user/org.couchdb.user:publisher`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "publisher", password: PASSWORD }),
  });
  return { url, token: (await signedUp.json()).token };
}

async function pypiRegistry(signal) {
  const { stdout: hash } = await run("openssl", ["passwd", "-apr1", PASSWORD]);
  const passwords = join(write(newFolder("pypi-users"), { htpasswd: `publisher:${hash}\n` }), "htpasswd");
  const options = ["--passwords", passwords, "--disable-fallback", newFolder("pypi")];
  return start(pypiServer, (port) => ["run", "--host", "127.0.0.1", "--port", String(port), ...options], signal);
}

/** A Maven repository is any server that gives back what was put there. */
async function mavenRepository() {
  const files = new Map();
  const login = `Basic ${btoa(`publisher:${PASSWORD}`)}`;
  const server = createServer(
    serving(({ method, url: { pathname }, headers, body }) => {
      if (method !== "PUT") return files.has(pathname) ? [200, files.get(pathname)] : [404];
      return headers.authorization === login ? files.set(pathname, body) && [201] : [401];
    }),
  );
  server.prependListener("request", (_, response) => response.setHeader("WWW-Authenticate", 'Basic realm="maven"'));
  return `http://127.0.0.1:${await listening(server)}/`;
}

/** The value of `registries` in bridge.yaml, and the secrets that let a pipeline publish there. */
export async function startRegistries(signal) {
  await installRegistries();
  const [npm, pypi, maven] = await Promise.all([npmRegistry(signal), pypiRegistry(signal), mavenRepository()]);
  const logins = {
    PYPI_USERNAME: "publisher",
    PYPI_TOKEN: PASSWORD,
    MAVEN_USERNAME: "publisher",
    MAVEN_PASSWORD: PASSWORD,
  };
  return { registries: { npm: npm.url, pypi, maven }, secrets: { NPM_TOKEN: npm.token, ...logins } };
}
