// Interactions in the shape that Discord's gateway sends them.
export const TOKEN = "stand-in.bot.token";
export const APPLICATION = "100000000000000001";
export const SERVER = "200000000000000001";
export const BOT = { id: APPLICATION, username: "Firefight", discriminator: "0", bot: true };

const MANAGE_CHANNELS = "16";
const OPTION_TYPES = { string: 3, number: 4, boolean: 5 };

let last = 300_000_000_000_000_000n;
export const newId = () => String(++last);

export const person = (name, permissions = "0") => ({ id: newId(), name, permissions });
export const manager = (name) => person(name, MANAGE_CHANNELS);

export const newChannel = (server = SERVER) => ({
  id: newId(),
  type: 0,
  guild_id: server,
  parent_id: newId(),
});
export const newThread = (parent) => ({
  id: newId(),
  type: 11,
  guild_id: parent.guild_id,
  parent_id: parent.id,
});
export const newDm = () => ({ id: newId(), type: 1 });

const userOf = ({ id, name }) => ({
  id,
  username: name.toLowerCase(),
  global_name: name,
  discriminator: "0",
});

/** An option's value is a plain one, `{ user }` or `{ attachment }`. */
function dataOf(path, values, focus?) {
  const resolved = { users: {}, attachments: {} };
  const given = Object.entries(values).map(([name, value]) => {
    if (value.user) {
      resolved.users[value.user.id] = userOf(value.user);
      return { name, type: 6, value: value.user.id };
    }
    if (value.attachment) {
      const id = newId();
      resolved.attachments[id] = { id, ...value.attachment };
      return { name, type: 11, value: id };
    }
    return { name, type: OPTION_TYPES[typeof value], value, focused: name === focus || undefined };
  });
  const [name, subcommand] = path.split(" ");
  const options = subcommand ? [{ name: subcommand, type: 1, options: given }] : given;
  return { id: APPLICATION, name, type: 1, options, resolved };
}

/** Makes the interactions of one person in one channel. */
export function seat(channel = newChannel(), who = person("Bo")) {
  function interaction(type, data) {
    const id = newId();
    const user = userOf(who);
    return {
      id,
      type,
      data,
      token: `interaction-token-${id}`,
      application_id: APPLICATION,
      channel,
      channel_id: channel.id,
      guild_id: channel.guild_id,
      ...(channel.guild_id ? { member: { user, roles: [], permissions: who.permissions } } : { user }),
      entitlements: [],
      authorizing_integration_owners: {},
    };
  }
  return {
    channel,
    who,
    /** `path` is such as "shoot" or "game start". */
    command: (path, values = {}) => interaction(2, dataOf(path, values)),
    /** The last option is the one being typed. */
    typing: (path, values) => interaction(4, dataOf(path, values, Object.keys(values).at(-1))),
    press(reply, label) {
      const button = reply.body.components
        .flatMap((row) => row.components)
        .find((one) => one.label === label);
      const message = { id: newId(), channel_id: channel.id, author: BOT, type: 20, content: "" };
      return { ...interaction(3, { component_type: 2, custom_id: button.custom_id }), message };
    },
  };
}
