// The XML of a mock bucket's replies.
export const tag = (name, content) => `<${name}>${content}</${name}>`;
export const xml = (content) => `<?xml version="1.0" encoding="UTF-8"?>\n${content}`;

export const refusal = (status, code, { details = '', headers } = {}) => ({
  status,
  headers: { 'content-type': 'application/xml', ...headers },
  body: xml(tag('Error', tag('Code', code) + details)),
});
