import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { newFolder, read, run, write } from "../support/run.js";

export async function listening(server) {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server.unref().address().port;
}

/** A handler takes the request's method, URL, headers and body, and returns a status and bytes or JSON. */
export function serving(handler) {
  return async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url, `https://${headers.host}`);
    const [status, body = {}] = await handler({ method, url, headers, body: await buffer(request) });
    // Not writeHead, which would leave out the length that Pulumi needs.
    response.statusCode = status;
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  };
}

async function certificateFor(hosts) {
  const cwd = newFolder("certificate");
  const request = (name, ...more) => {
    const files = ["-keyout", `${name}.key`, "-out", `${name}.pem`];
    return run(
      "openssl",
      ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", `/CN=${name}`, ...files, ...more],
      { cwd },
    );
  };
  await request("authority");
  const names = `subjectAltName=${hosts.map((host) => `DNS:${host}`).join()}`;
  await request(
    "server",
    "-CA",
    "authority.pem",
    "-CAkey",
    "authority.key",
    "-addext",
    names,
    "-addext",
    "basicConstraints=CA:FALSE",
  );
  const trusted = [process.env.SSL_CERT_FILE, "/etc/ssl/certs/ca-certificates.crt", join(cwd, "authority.pem")];
  write(cwd, {
    "trusted.pem": trusted
      .filter((path) => path && existsSync(path))
      .map((path) => readFileSync(path))
      .join("\n"),
  });
  return { key: read(cwd, "server.key"), cert: read(cwd, "server.pem"), trusted: join(cwd, "trusted.pem") };
}

/**
 * The environment in which these hosts are answered by mocks, so that generated files run with their real addresses.
 * Dependencies still come from the package registries.
 */
export async function mockHosts(handlers) {
  const { trusted, ...certificate } = await certificateFor(Object.keys(handlers));
  const mocks = createTlsServer(
    certificate,
    serving((request) => handlers[request.url.hostname](request)),
  );
  const mockPort = await listening(mocks);
  const proxy = createServer().on("connect", ({ url }, client) => {
    const [host, port] = url.split(":");
    const server = host in handlers ? connect(mockPort, "127.0.0.1") : connect(Number(port), host);
    server.on("connect", () => client.write("HTTP/1.1 200 OK\r\n\r\n", () => client.pipe(server).pipe(client)));
    server.on("error", () => client.destroy());
    client.on("error", () => server.destroy());
  });
  const address = `http://127.0.0.1:${await listening(proxy)}`;
  const direct = "127.0.0.1,localhost";
  const trust = Object.fromEntries(
    ["SSL_CERT_FILE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "npm_config_cafile"].map((name) => [name, trusted]),
  );
  return { HTTPS_PROXY: address, https_proxy: address, NO_PROXY: direct, no_proxy: direct, ...trust };
}
