/** @type {(options: Record<string, unknown>) => {preauthorizeApiKey: (scheme: string, key: string) => void}} */
const showReference = Reflect.get(window, "SwaggerUIBundle");

/**
 * Only the demo answers. Its examples then name things that exist, and are sent with its keys.
 * @type {{partnerCode: string, partnerUserId: string, keys: Record<string, string>} | undefined}
 */
const samples = await fetch("/docs/samples").then((reply) => (reply.ok ? reply.json() : undefined), () => undefined);

/** @param {unknown} _operation @param {{name: string, in: string, default?: unknown}} parameter */
function firstValue(_operation, parameter) {
  if (parameter.name === "Idempotency-Key") return crypto.getRandomValues(new Uint32Array(2)).join("-");
  return samples && parameter.in === "path" && parameter.name === "partnerUserId" ? samples.partnerUserId : parameter.default;
}

/** @param {{url: string, text: string}} reply */
function withSamples(reply) {
  if (samples && reply.url.endsWith("/openapi.yaml")) reply.text = reply.text.replace(/\bptn_[a-z0-9]{20,}/g, samples.partnerCode);
  return reply;
}

const reference = showReference({
  url: "/openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  displayOperationId: true,
  validatorUrl: null, // it would send the document's address to another host
  parameterMacro: firstValue,
  responseInterceptor: withSamples,
  onComplete: () => Object.entries(samples?.keys ?? {}).forEach(([scheme, key]) => reference.preauthorizeApiKey(scheme, key)),
});

document.getElementById(samples ? "demo" : "keys")?.removeAttribute("hidden");
