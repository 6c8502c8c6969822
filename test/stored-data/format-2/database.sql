SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA holdfast;


CREATE PROCEDURE holdfast.append(IN id uuid, IN expected_streams text, IN expected_versions text, IN streams text, IN versions text, IN types text, IN times text, IN actors text, IN request_ids text, IN payloads text, OUT reached text, OUT stale text[])
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
declare
  names text[] := string_to_array(streams, E'\n');
  head bigint;
  last bigint;
begin
  if cardinality(names) > 0 then
    perform pg_advisory_xact_lock(hashtext('holdfast.events'), 0);
  end if;
  stale := holdfast.stale_streams(
    string_to_array(expected_streams, E'\n'), string_to_array(expected_versions, E'\n')::integer[]);

  if stale is not null then
    select append_end into reached from holdfast.events
    where stream = names[1] and version = nullif(split_part(versions, E'\n', 1), '')::integer and append_id = id;
    if found then stale := null; end if;
    return;
  end if;

  select coalesce(max(position), 0) into head from holdfast.events;
  last := head + cardinality(names);
  reached := last;
  if last = head then return; end if;

  if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;
  insert into holdfast.events
  select generate_series(head + 1, last), last, id, unnest(string_to_array(times, E'\n'))::bigint, unnest(string_to_array(versions, E'\n'))::integer,
    unnest(names), unnest(string_to_array(types, E'\n')), unnest(string_to_array(actors, E'\n')), unnest(string_to_array(request_ids, E'\n')), unnest(string_to_array(payloads, E'\n'))::json;
end $$;


CREATE FUNCTION holdfast.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'The event log is append-only.';
end $$;


CREATE FUNCTION holdfast.stale_streams(streams text[], versions integer[]) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return (
    select array_agg(expected.stream)
    from (select unnest(streams), unnest(versions)) as expected (stream, version)
    where expected.version <> coalesce(
      (select e.version from holdfast.events e where e.stream = expected.stream order by e.version desc limit 1), 0)
  );
end $$;


CREATE TABLE holdfast.events (
    "position" bigint NOT NULL,
    append_end bigint NOT NULL,
    append_id uuid NOT NULL,
    recorded_at bigint NOT NULL,
    version integer NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    actor text NOT NULL,
    request_id text NOT NULL,
    data json NOT NULL
);


CREATE TABLE holdfast.installation (
    only_row boolean DEFAULT true NOT NULL,
    sandbox boolean NOT NULL,
    log_format integer NOT NULL,
    stripe_events_read_at bigint NOT NULL,
    log_id text,
    trial boolean DEFAULT false NOT NULL,
    unfinished boolean DEFAULT false NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);


CREATE TABLE holdfast.job_workers (
    id text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


CREATE TABLE holdfast.messages (
    id text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    kind text NOT NULL,
    recipient text NOT NULL,
    customer_id text NOT NULL,
    booking_ids text[] NOT NULL,
    resource_ids text[] NOT NULL,
    item_id text,
    stream text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    created_at bigint NOT NULL,
    status text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    sent_at bigint,
    owner_ids text[]
);


ALTER TABLE holdfast.messages ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME holdfast.messages_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE holdfast.migrations (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);


CREATE TABLE holdfast.migrations_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);


CREATE TABLE holdfast.new_customers (
    id text NOT NULL COLLATE pg_catalog."C",
    used_at bigint NOT NULL,
    erasing boolean DEFAULT false NOT NULL
);


CREATE TABLE holdfast.person_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    customer_id text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    fragments integer[] DEFAULT :data7::integer[] NOT NULL,
    indexed boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY holdfast.person_keys ALTER COLUMN fragments SET STATISTICS 0;


CREATE TABLE holdfast.pictures (
    id text NOT NULL,
    owner_id text,
    type text NOT NULL,
    bytes bytea NOT NULL,
    used_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY holdfast.pictures ALTER COLUMN bytes SET STORAGE EXTERNAL;


CREATE TABLE holdfast.reactions_checkpoint (
    "position" text NOT NULL
);


CREATE TABLE holdfast.sandbox_inbox (
    id text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    sealed text NOT NULL
);


ALTER TABLE holdfast.sandbox_inbox ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME holdfast.sandbox_inbox_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE holdfast.sandbox_stripe (
    kind text NOT NULL,
    id text NOT NULL,
    object json NOT NULL
);


CREATE TABLE holdfast.sessions (
    id text NOT NULL,
    key_id text,
    key_check text,
    expires_at timestamp with time zone NOT NULL,
    staff_id text,
    generation integer,
    browser text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE holdfast.sign_in_codes (
    id text NOT NULL,
    proof text NOT NULL,
    tries integer NOT NULL,
    ends_at bigint NOT NULL
);


CREATE TABLE holdfast.sign_ins (
    id text NOT NULL,
    ends_at bigint NOT NULL
);


CREATE TABLE holdfast.snapshots (
    stream text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    format integer NOT NULL,
    recorded_at bigint NOT NULL,
    saved text NOT NULL
);


CREATE TABLE holdfast.staff_credentials (
    staff_id text NOT NULL,
    revision integer NOT NULL,
    credentials jsonb NOT NULL
);


CREATE TABLE holdfast.turns (
    name text NOT NULL,
    taken_at bigint NOT NULL,
    previous_at bigint NOT NULL
);


CREATE TABLE holdfast.webhook_deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    endpoint_id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint,
    failures integer NOT NULL,
    body text NOT NULL,
    attempts json DEFAULT '[]'::json NOT NULL
);


CREATE TABLE holdfast.webhook_endpoints (
    id text NOT NULL COLLATE pg_catalog."C",
    event_types text[] NOT NULL,
    target text NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    paused_until bigint DEFAULT 0 NOT NULL
);


CREATE UNLOGGED TABLE holdfast.wrong_guesses (
    id text NOT NULL,
    wrong integer NOT NULL,
    ends_at timestamp with time zone NOT NULL
);


INSERT INTO holdfast.events VALUES
	(1, 1, '522951ab-7ea3-41bb-9ebe-acdb55e775ce', 1799173920527, 1, 'key-F81THF6767EP', 'ApiKeyIssued', 'admin:configured', 'dHkG0ZAriS0.1', :data1),
	(2, 2, 'e7d5f286-9afe-455f-ad06-eebf21986062', 1799173920570, 1, 'customer-reader', 'CustomerSaved', 'admin:configured', 'dHkG0ZAriS0.2', :data2),
	(3, 3, '49e951c9-5df6-499f-8568-52139cacd51c', 1799173920582, 1, 'customer-forgotten', 'CustomerSaved', 'admin:configured', 'dHkG0ZAriS0.3', :data3),
	(4, 4, '7c996bb9-ac9e-4fd9-b892-63a84e278f6d', 1799173920593, 1, 'contact-owner:landlord', 'ContactSaved', 'admin:configured', 'dHkG0ZAriS0.4', :data4),
	(5, 5, '960ccd3c-f700-485b-a297-dce4aae5e931', 1799173920598, 2, 'contact-owner:landlord', 'ContactRemoved', 'admin:configured', 'dHkG0ZAriS0.5', :data5),
	(6, 6, '7ba281f7-46d7-4e48-90ce-2402a50937b4', 1799173920603, 1, 'key-F81TD7SR2E4S', 'ApiKeyIssued', 'admin:configured', 'dHkG0ZAriS0.6', :data6),
	(7, 7, 'e594dd8a-1ce1-4652-8039-a74496e40a26', 1799173920608, 2, 'key-F81TD7SR2E4S', 'ApiKeyRevoked', 'admin:configured', 'dHkG0ZAriS0.7', :data12),
	(8, 8, '10ae533b-9936-4c8e-8f79-899807fab50a', 1799173920628, 1, 'resource-hall', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.8', :data8),
	(9, 9, 'e3eed635-4b09-4e20-b937-163e9f4c34b9', 1799173920675, 1, 'offering-hall', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.9', :data9),
	(10, 10, 'b82b750b-f99b-424e-8ed4-6d914beafe60', 1799173920690, 1, 'key-F81TJZXKEVTW', 'ApiKeyIssued', 'admin:configured', 'dHkG0ZAriS0.a', :data10),
	(11, 11, 'f273be47-2e5e-47b6-b342-486c37ff7434', 1799173920696, 1, 'feed-hall', 'CalendarFeedIssued', 'admin:configured', 'dHkG0ZAriS0.b', :data11),
	(12, 12, 'a1fc1177-3c5f-4496-b0d9-9d77f4dc3461', 1799173920703, 2, 'feed-hall', 'CalendarFeedRevoked', 'admin:configured', 'dHkG0ZAriS0.c', :data424),
	(13, 13, 'fde6bbba-8e74-4b16-838b-63a8d3e6d2e2', 1799173920709, 2, 'resource-hall', 'BlockPlaced', 'admin:configured', 'dHkG0ZAriS0.d', :data13),
	(14, 14, '35a70f7f-d22f-4fe0-8ca3-6fcac7bc9c27', 1799173920714, 3, 'resource-hall', 'BlockRemoved', 'admin:configured', 'dHkG0ZAriS0.e', :data14),
	(15, 15, '73f64adb-d649-43f1-8713-e1adeb3ecb42', 1799173920718, 4, 'resource-hall', 'BlockPlaced', 'admin:configured', 'dHkG0ZAriS0.f', :data15),
	(16, 21, '9ad54373-fb0a-478f-8607-8ca407529067', 1799173920734, 1, 'cart-F81T4WFG8QZ9', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.g', :data16),
	(17, 21, '9ad54373-fb0a-478f-8607-8ca407529067', 1799173920734, 5, 'resource-hall', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.g', :data17),
	(18, 21, '9ad54373-fb0a-478f-8607-8ca407529067', 1799173920734, 2, 'cart-F81T4WFG8QZ9', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.g', :data18),
	(19, 21, '9ad54373-fb0a-478f-8607-8ca407529067', 1799173920734, 6, 'resource-hall', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.g', :data19),
	(20, 21, '9ad54373-fb0a-478f-8607-8ca407529067', 1799173920734, 3, 'cart-F81T4WFG8QZ9', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.g', :data20),
	(21, 21, '9ad54373-fb0a-478f-8607-8ca407529067', 1799173920734, 7, 'resource-hall', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.g', :data21),
	(22, 27, '576ea6ff-8fc2-4835-ad03-21d707f59abb', 1799173920740, 4, 'cart-F81T4WFG8QZ9', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.h', :data22),
	(23, 27, '576ea6ff-8fc2-4835-ad03-21d707f59abb', 1799173920740, 8, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.h', :data23),
	(24, 27, '576ea6ff-8fc2-4835-ad03-21d707f59abb', 1799173920740, 5, 'cart-F81T4WFG8QZ9', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.h', :data24),
	(25, 27, '576ea6ff-8fc2-4835-ad03-21d707f59abb', 1799173920740, 9, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.h', :data25),
	(26, 27, '576ea6ff-8fc2-4835-ad03-21d707f59abb', 1799173920740, 6, 'cart-F81T4WFG8QZ9', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.h', :data26),
	(27, 27, '576ea6ff-8fc2-4835-ad03-21d707f59abb', 1799173920740, 10, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.h', :data27),
	(28, 29, 'c71e0734-c9e4-45e3-875e-18689915c17c', 1799173920746, 7, 'cart-F81T4WFG8QZ9', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.i', :data28),
	(29, 29, 'c71e0734-c9e4-45e3-875e-18689915c17c', 1799173920746, 11, 'resource-hall', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.i', :data29),
	(30, 30, '169bf1d2-a967-4b5c-84cc-39202195e8dc', 1799173920753, 1, 'resource-annex', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.j', :data30),
	(31, 31, 'bc9d6e86-4547-46dc-89ab-ecc273189cb7', 1799173920758, 1, 'offering-annex', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.k', :data31),
	(32, 32, 'd289e896-c178-463d-bb4b-4f1250197cbb', 1799173920761, 2, 'resource-annex', 'ResourceListingChanged', 'admin:configured', 'dHkG0ZAriS0.l', :data32),
	(33, 34, '063e6831-9288-4cf1-a795-80047088902a', 1799173920766, 3, 'resource-annex', 'ResourceIdReused', 'admin:configured', 'dHkG0ZAriS0.m', :data33),
	(34, 34, '063e6831-9288-4cf1-a795-80047088902a', 1799173920766, 4, 'resource-annex', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.m', :data34),
	(35, 35, 'c1625484-92df-4757-a71f-4fe8506f2722', 1799173920771, 2, 'offering-annex', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.n', :data35),
	(36, 37, '288c4955-7dad-4c57-9c8d-0f9fea6a154f', 1799173920778, 1, 'cart-F81TF6AXYKCG', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.o', :data36),
	(37, 37, '288c4955-7dad-4c57-9c8d-0f9fea6a154f', 1799173920778, 5, 'resource-annex', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.o', :data37),
	(38, 39, '2690d53e-2889-44a1-b32f-22372a68daeb', 1799173920783, 2, 'cart-F81TF6AXYKCG', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.p', :data38),
	(39, 39, '2690d53e-2889-44a1-b32f-22372a68daeb', 1799173920783, 6, 'resource-annex', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.p', :data39),
	(40, 42, '4a666fe2-42c4-45f8-a95e-189646317c85', 1799173920842, 3, 'offering-annex', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.q', :data40),
	(41, 42, '4a666fe2-42c4-45f8-a95e-189646317c85', 1799173920842, 3, 'cart-F81TF6AXYKCG', 'BookingCountedInSlots', 'admin:configured', 'dHkG0ZAriS0.q', :data41),
	(42, 42, '4a666fe2-42c4-45f8-a95e-189646317c85', 1799173920842, 1, 'slots-annex', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.q', :data42),
	(43, 43, '4de1b0ec-97f2-4c0f-be29-caab936189e8', 1799173920862, 1, 'webhooks-all', 'WebhookEndpointAdded', 'admin:configured', 'dHkG0ZAriS0.r', :data43),
	(44, 45, 'f5b308a5-d622-4ac1-b08e-9f31161f6d85', 1799173920866, 1, 'cart-F81T0B95R3DA', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.s', :data44),
	(45, 45, 'f5b308a5-d622-4ac1-b08e-9f31161f6d85', 1799173920866, 12, 'resource-hall', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.s', :data45),
	(46, 47, 'ce6669bb-02e4-4e19-8b42-c847f52e45ad', 1799173920869, 2, 'cart-F81T0B95R3DA', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.t', :data46),
	(47, 47, 'ce6669bb-02e4-4e19-8b42-c847f52e45ad', 1799173920869, 13, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.t', :data47),
	(48, 50, '49619a81-3b34-4ef2-bdb6-758c2a95eb8c', 1799173920912, 1, 'guestlink-ed814af9a7a6963f87b31451559dd1b3ae104efa97ed980efe2d740be25d3c95', 'GuestLinkIssued', 'system:mail', 'c816b014-ddee-4c5f-9548-f46f91b46ab6', :data48),
	(49, 50, '49619a81-3b34-4ef2-bdb6-758c2a95eb8c', 1799173920912, 1, 'guestlink-95d709a3e25b93189ae7b016cd6de4e3b05b25b41ec26dac7b687c78e268ff47', 'GuestLinkIssued', 'system:mail', 'c816b014-ddee-4c5f-9548-f46f91b46ab6', :data49),
	(50, 50, '49619a81-3b34-4ef2-bdb6-758c2a95eb8c', 1799173920912, 1, 'guestlink-3d63b7d45e447bd0b5f9d03f83283052eced61a5a16460327eab8a1159c0e8fe', 'GuestLinkIssued', 'system:mail', 'c816b014-ddee-4c5f-9548-f46f91b46ab6', :data50),
	(51, 51, '36f3db41-6f05-4c86-ae40-2f28cdb26a55', 1799173920919, 1, 'guestlink-6165d06020152f71df53bcb4ac0dcf09e0a906d54ee50ed55bc30ebac07e2950', 'GuestLinkIssued', 'system:mail', '778bcde2-20ce-4b6a-8afa-ce0c9e49c333', :data51),
	(52, 52, '118cae64-81e3-48a3-a936-a54d91e0abbc', 1799173921281, 2, 'webhooks-all', 'WebhookRedeliveryRequested', 'admin:configured', 'dHkG0ZAriS0.w', :data52),
	(53, 53, 'c5802925-46ec-450c-818e-1adbacc1647c', 1799173921303, 3, 'webhooks-all', 'WebhookEndpointDisabled', 'system:webhooks', '5ccedc5c-5739-41f8-9604-e67935f3b09c', :data53),
	(54, 54, 'b75d736e-bd89-452a-bcae-42dd4f12db13', 1799173921332, 4, 'webhooks-all', 'WebhookEndpointResumed', 'admin:configured', 'dHkG0ZAriS0.y', :data54),
	(55, 55, '3d3bf816-23e4-4ac7-be3e-e67f519f08c5', 1799173921370, 5, 'webhooks-all', 'WebhookEndpointRemoved', 'admin:configured', 'dHkG0ZAriS0.10', :data55),
	(56, 56, 'aa097f90-9112-4b53-9b3f-2977a0dbb3a2', 1799173921377, 2, 'customer-forgotten', 'CustomerErased', 'admin:configured', 'dHkG0ZAriS0.11', :data56),
	(57, 58, '9d58bcf7-a670-4b9b-a6f8-2050b6e90a20', 1799173921428, 1, 'staff-all', 'StaffInvited', 'admin:configured', 'dHkG0ZAriS0.13', :data57),
	(58, 58, '9d58bcf7-a670-4b9b-a6f8-2050b6e90a20', 1799173921428, 2, 'staff-all', 'StaffLinkRequested', 'admin:configured', 'dHkG0ZAriS0.13', :data58),
	(59, 59, 'e46dd4a3-cf59-480b-9b7c-9ee733ffb2c3', 1799173921547, 3, 'staff-all', 'StaffPasswordSet', 'desk:F81TK2A730WV', 'c30403fb-f30e-4b74-8159-a4303051c93e', :data59),
	(60, 60, 'c0db9ba9-69a0-41ba-b93d-d66ea57473e8', 1799173921633, 4, 'staff-all', 'StaffDetailsChanged', 'admin:configured', 'dHkG0ZAriS0.16', :data60),
	(61, 61, '1b75625b-9c54-4e31-8a51-87e46a0a6553', 1799173921638, 5, 'staff-all', 'StaffRoleChanged', 'admin:configured', 'dHkG0ZAriS0.17', :data61),
	(62, 62, 'c9847cdd-f63f-4bb7-8b24-bf700359445e', 1799173921734, 6, 'staff-all', 'StaffAuthenticatorAdded', 'door:F81TK2A730WV', 'dHkG0ZAriS0.19', :data62),
	(63, 63, '4341fcb9-5313-4cd3-8c1c-87375f4ad53d', 1799173921808, 7, 'staff-all', 'StaffRecoveryCodesReplaced', 'door:F81TK2A730WV', 'dHkG0ZAriS0.1a', :data63),
	(64, 64, '960b3ebf-101c-4106-8297-d2e2c0eb37d1', 1799173921896, 8, 'staff-all', 'StaffRecoveryCodeUsed', 'door:F81TK2A730WV', '171eeb13-4c59-44d3-b690-93ade6dec1b9', :data64),
	(65, 65, '1533927b-a4ba-4316-a170-2dcbe8639917', 1799173921904, 9, 'staff-all', 'StaffAuthenticatorRemoved', 'admin:configured', 'dHkG0ZAriS0.1c', :data65),
	(66, 66, 'd03cdee0-26f5-4049-82c0-cc675c7532a7', 1799173921907, 10, 'staff-all', 'StaffSignedOut', 'admin:configured', 'dHkG0ZAriS0.1d', :data66),
	(67, 67, '90b6015a-fa9d-4c75-a602-e4f947d257bd', 1799173921911, 11, 'staff-all', 'StaffPolicyChanged', 'admin:configured', 'dHkG0ZAriS0.1e', :data67),
	(68, 69, '46e60556-4f66-4742-be00-55df0aa4fd33', 1799173921916, 12, 'staff-all', 'StaffInvited', 'admin:configured', 'dHkG0ZAriS0.1f', :data68),
	(69, 69, '46e60556-4f66-4742-be00-55df0aa4fd33', 1799173921916, 13, 'staff-all', 'StaffLinkRequested', 'admin:configured', 'dHkG0ZAriS0.1f', :data69),
	(70, 70, '1de5a190-9372-4d43-b4ca-8eeaa50ffa8a', 1799173922122, 14, 'staff-all', 'StaffMailFailed', 'system:mail', 'd10adf79-ba17-4b12-a7e7-2359300ffd06', :data70),
	(71, 72, 'b3457974-fb2e-46f5-ba95-c255def56951', 1799173922139, 15, 'staff-all', 'StaffRemoved', 'admin:configured', 'dHkG0ZAriS0.1l', :data71),
	(72, 72, 'b3457974-fb2e-46f5-ba95-c255def56951', 1799173922139, 16, 'staff-all', 'StaffErased', 'admin:configured', 'dHkG0ZAriS0.1l', :data72),
	(73, 74, '43ceae7a-87d5-4a87-869a-b572b308f734', 1799173922144, 17, 'staff-all', 'StaffRemoved', 'admin:configured', 'dHkG0ZAriS0.1m', :data73),
	(74, 74, '43ceae7a-87d5-4a87-869a-b572b308f734', 1799173922144, 18, 'staff-all', 'StaffErased', 'admin:configured', 'dHkG0ZAriS0.1m', :data74),
	(75, 76, '11fd58f6-e395-4c03-9333-0910c11c2b13', 1799173922199, 1, 'cart-F81TCVGN2RYZ', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.1o', :data75),
	(76, 76, '11fd58f6-e395-4c03-9333-0910c11c2b13', 1799173922199, 14, 'resource-hall', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.1o', :data76),
	(77, 78, '5e14a023-dd0c-4f0b-ab8f-88e72ebd8f4d', 1799173922202, 2, 'cart-F81TCVGN2RYZ', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.1p', :data77),
	(78, 78, '5e14a023-dd0c-4f0b-ab8f-88e72ebd8f4d', 1799173922202, 15, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.1p', :data78),
	(79, 79, 'ae5a5e46-b59c-4822-bd1d-09dd4b458d90', 1799173922231, 1, 'guestlink-ad34d2bb332ac387eef46626d1d3605d13b68513322be353d38b3403741a545c', 'GuestLinkIssued', 'system:mail', '7ce7968c-3e0b-42f3-a97d-6aa619b7ef32', :data79),
	(80, 80, 'af0573e4-2290-4e45-ac16-9833df5ecb34', 1799173922340, 1, 'message-e7a4ef56a2c7faea48c6ad45', 'MessageUndeliverable', 'system:mail', '2580157e-7b84-4ed5-90a7-55e5166bba3b', :data80),
	(81, 81, 'fcf73307-226e-4403-9f0a-37f93132e73f', 1799173922422, 1, 'resource-lesson', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.1s', :data81),
	(82, 82, '32fd8cdc-1ce5-4259-8323-e66cd4bb31fe', 1799173922426, 1, 'offering-lesson', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.1t', :data82),
	(83, 85, 'a24fee98-ebe1-49ab-a0a3-008e6b6f596e', 1799173922431, 1, 'cart-F81TFA338NX1', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.1u', :data83),
	(84, 85, 'a24fee98-ebe1-49ab-a0a3-008e6b6f596e', 1799173922431, 2, 'resource-lesson', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.1u', :data84),
	(85, 85, 'a24fee98-ebe1-49ab-a0a3-008e6b6f596e', 1799173922431, 1, 'receipt-IiuG802AAhHwKaFlMNjLf3', 'ReceiptStored', 'admin:configured', 'dHkG0ZAriS0.1u', :data85),
	(86, 87, '2f678e86-0e70-4a5a-a491-d97ce241de6f', 1799173922438, 2, 'cart-F81TFA338NX1', 'BookingResized', 'admin:configured', 'dHkG0ZAriS0.1v', :data86),
	(87, 87, '2f678e86-0e70-4a5a-a491-d97ce241de6f', 1799173922438, 3, 'resource-lesson', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.1v', :data87),
	(88, 89, 'b8d569a8-2366-4c52-b78d-e03b0066dec4', 1799173922443, 3, 'cart-F81TFA338NX1', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.1w', :data88),
	(89, 89, 'b8d569a8-2366-4c52-b78d-e03b0066dec4', 1799173922443, 4, 'resource-lesson', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.1w', :data89),
	(90, 91, 'e3f3c83f-290e-42f9-9da9-ec5cc5026365', 1799173922447, 4, 'cart-F81TFA338NX1', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.1x', :data90),
	(91, 91, 'e3f3c83f-290e-42f9-9da9-ec5cc5026365', 1799173922447, 5, 'resource-lesson', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.1x', :data91),
	(92, 93, 'd8ff08d5-e1eb-4c02-80de-c3ded0afc863', 1799173922453, 5, 'cart-F81TFA338NX1', 'BookingMoved', 'admin:configured', 'dHkG0ZAriS0.1y', :data92),
	(93, 93, 'd8ff08d5-e1eb-4c02-80de-c3ded0afc863', 1799173922453, 6, 'resource-lesson', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.1y', :data93),
	(94, 94, 'b3170920-5d51-477e-a7f6-564e4e22c2e7', 1799173922457, 2, 'offering-lesson', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.1z', :data94),
	(95, 96, '32353997-9d44-4fc4-890a-b1e3dbed2365', 1799173922488, 6, 'cart-F81TFA338NX1', 'BookingCountedInLimit', 'system:limit', '4c27f073-8777-4514-9fae-f3ae86862621', :data95),
	(96, 96, '32353997-9d44-4fc4-890a-b1e3dbed2365', 1799173922488, 1, 'limit-lesson:reader', 'HoldMoved', 'system:limit', '4c27f073-8777-4514-9fae-f3ae86862621', :data96),
	(97, 97, 'b12b81d5-3105-427c-87cf-464a2ab8279b', 1799173922489, 3, 'offering-lesson', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.1z', :data97),
	(98, 98, '473d1f93-e511-4dd4-b3a5-27f7bbbe9f45', 1799173922493, 7, 'cart-F81TFA338NX1', 'BookingOpened', 'admin:configured', 'dHkG0ZAriS0.20', :data98),
	(99, 99, '26414f12-660d-4c46-9a0a-d0e85cd005e5', 1799173922498, 8, 'cart-F81TFA338NX1', 'ParticipantJoined', 'admin:configured', 'dHkG0ZAriS0.21', :data99),
	(100, 100, 'f402172d-367d-4771-a7c3-4865866da9d0', 1799173922502, 9, 'cart-F81TFA338NX1', 'ParticipantJoined', 'admin:configured', 'dHkG0ZAriS0.22', :data100),
	(101, 101, 'f35d95b6-49b9-4428-b7af-9c9b503152d4', 1799173922505, 10, 'cart-F81TFA338NX1', 'ParticipantLeft', 'admin:configured', 'dHkG0ZAriS0.23', :data101),
	(102, 102, '2ed0e807-8129-4fb0-8f0e-85c5792b3ad4', 1799173922510, 11, 'cart-F81TFA338NX1', 'GuestLinkReissued', 'admin:configured', 'dHkG0ZAriS0.24', :data102),
	(103, 103, 'fe0480df-3abd-43bb-be8e-b21283a1565e', 1799173922518, 7, 'resource-lesson', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.25', :data103),
	(104, 104, 'bb87ab41-a81c-4a63-b30b-eb05ebfa0363', 1799173922533, 12, 'cart-F81TFA338NX1', 'BookingKept', 'admin:configured', 'dHkG0ZAriS0.26', :data104),
	(105, 105, '4b5f0709-73e3-42ec-ba7a-5102a6d77396', 1799173922566, 1, 'guestlink-f45ee34651e4fa5faf84bc84d0d376f4944027d4d4c5c9576f4c4f72111289c8', 'GuestLinkIssued', 'system:mail', '2446e02b-d897-4bae-903c-2a2bcc8cb7d8', :data105),
	(106, 106, '7b4e81a0-5679-4739-8958-2ed6194815b8', 1799173922693, 1, 'guestlink-e39c4261e8fcef48e7386ce1d5ed15970eebfd8a41a3e86993ba057c08591d15', 'GuestLinkIssued', 'system:mail', '5acd40fa-1351-4b19-afb4-d576168a45e6', :data106),
	(107, 107, '885f33b4-d968-4b95-8893-74aba06459de', 1799173922823, 1, 'guestlink-f4f52a2f2a37648309e2f55f10c820753dec59163afee3d6d271cf3619134308', 'GuestLinkIssued', 'system:mail', '61cf4c62-a90c-40f5-b05a-528cb950a494', :data107),
	(108, 108, '881feb6d-f6bb-4971-b166-65b8a0675da0', 1799173922975, 1, 'message-ae347afb7dc539b5675ee06a', 'MessageResent', 'admin:configured', 'dHkG0ZAriS0.29', :data108),
	(109, 109, '58ceeca3-8643-483f-8d95-35605e3e1d55', 1799173923007, 1, 'guestlink-e369fb25652f0bba8993ad41e7c37ac11224caa328e826c9fcbe4f90d909fcb6', 'GuestLinkIssued', 'system:mail', '16ef8871-d123-4460-91db-f0867b5f327d', :data109),
	(110, 110, '0d1c88ae-a4f8-4255-aaac-8fa2d2f57fa2', 1799173923149, 1, 'resource-lane1', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.2b', :data110),
	(111, 111, '2d0555cb-a281-4dcd-b1ab-e8c987ad4f99', 1799173923153, 1, 'offering-lane1', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2c', :data111),
	(112, 112, '5a6d52eb-966f-4ef1-acc4-7913d2e56319', 1799173923158, 1, 'resource-lane2', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.2d', :data112),
	(113, 113, '533987dd-253b-4422-9130-c04e47b4021f', 1799173923163, 1, 'offering-lane2', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2e', :data113),
	(114, 114, '6a50db51-d66b-4eea-90d5-68518a3e98d9', 1799173923168, 1, 'offering-lanes', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2f', :data114),
	(115, 116, 'de519ad4-c383-4df1-ada9-2a70c980f34a', 1799173923170, 1, 'cart-F81TPAM764V9', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.2g', :data115),
	(116, 116, 'de519ad4-c383-4df1-ada9-2a70c980f34a', 1799173923170, 2, 'resource-lane2', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2g', :data116),
	(117, 118, 'feb770fb-2197-40ce-9bcf-ba2bb6beefa9', 1799173923173, 2, 'cart-F81TPAM764V9', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.2h', :data117),
	(118, 118, 'feb770fb-2197-40ce-9bcf-ba2bb6beefa9', 1799173923173, 3, 'resource-lane2', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.2h', :data118),
	(143, 143, '69feca87-a58c-405a-8084-bde82457283f', 1799173923529, 3, 'resource-physio', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.2s', :data139),
	(119, 119, '9bd59550-f163-4c6e-a8db-3b97a335d0d0', 1799173923176, 2, 'offering-lanes', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2i', :data119),
	(120, 121, 'ac994609-c543-4d13-a19b-fb372f713cce', 1799173923192, 3, 'cart-F81TPAM764V9', 'BookingCountedInLimit', 'system:limit', 'd118f07b-9f31-4a6f-a7c2-50de1bcf4a03', :data120),
	(121, 121, 'ac994609-c543-4d13-a19b-fb372f713cce', 1799173923192, 1, 'limit-lanes.day:reader', 'HoldMoved', 'system:limit', 'd118f07b-9f31-4a6f-a7c2-50de1bcf4a03', :data121),
	(122, 122, 'b18b852d-b250-4da4-89be-8a7106f32c2d', 1799173923193, 3, 'offering-lanes', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2i', :data122),
	(123, 125, 'fe088ac0-0190-4a33-8282-8dd300c9e54d', 1799173923197, 1, 'cart-F81TRBE4W4AB', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.2j', :data123),
	(124, 125, 'fe088ac0-0190-4a33-8282-8dd300c9e54d', 1799173923197, 2, 'limit-lanes.day:reader', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2j', :data124),
	(125, 125, 'fe088ac0-0190-4a33-8282-8dd300c9e54d', 1799173923197, 2, 'resource-lane1', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2j', :data125),
	(126, 128, '9f6be096-4203-4cf8-93be-57d9e3a9a272', 1799173923201, 2, 'cart-F81TRBE4W4AB', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.2k', :data126),
	(127, 128, '9f6be096-4203-4cf8-93be-57d9e3a9a272', 1799173923201, 3, 'limit-lanes.day:reader', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.2k', :data127),
	(128, 128, '9f6be096-4203-4cf8-93be-57d9e3a9a272', 1799173923201, 3, 'resource-lane1', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.2k', :data128),
	(129, 132, '17f00060-32a6-42dc-91af-446e6fb95cd0', 1799173923204, 4, 'cart-F81TPAM764V9', 'BookingMoved', 'admin:configured', 'dHkG0ZAriS0.2l', :data129),
	(130, 132, '17f00060-32a6-42dc-91af-446e6fb95cd0', 1799173923204, 4, 'resource-lane2', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.2l', :data130),
	(131, 132, '17f00060-32a6-42dc-91af-446e6fb95cd0', 1799173923204, 4, 'limit-lanes.day:reader', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.2l', :data131),
	(132, 132, '17f00060-32a6-42dc-91af-446e6fb95cd0', 1799173923204, 4, 'resource-lane1', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.2l', :data132),
	(133, 134, 'e3c04e3b-1b05-4daf-96ff-80ee7c389501', 1799173923239, 1, 'guestlink-2dc13e4ea9497ba3c8139ad6795912eb1d6b9669d0e07f66f17e5a5ee9e74c81', 'GuestLinkIssued', 'system:mail', 'e7812a38-c5f3-4198-8b9f-49978c3ad6da', :data133),
	(134, 134, 'e3c04e3b-1b05-4daf-96ff-80ee7c389501', 1799173923239, 1, 'guestlink-c6e4f39684f1adfa7564dd6ca913c6112193831c702a90584b7e07c2700b42ef', 'GuestLinkIssued', 'system:mail', '51e35316-1288-4b40-88cf-9eda69b03738', :data134),
	(135, 135, '75e6c6c6-494c-4892-ab91-48ffac728b22', 1799173923367, 1, 'guestlink-34537ff2eb665392d6c4811ee97d0d0a7c9ec5fad3effbeefbc78cb95fcd2ff4', 'GuestLinkIssued', 'system:mail', '12dcf8ef-2957-4c77-af9c-c89bc5cd8535', :data135),
	(136, 136, 'c88e80a8-5294-45d3-b28d-961e2a782b52', 1799173923504, 1, 'resource-physio', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.2n', :data136),
	(137, 137, '12ae6bf9-a695-463c-9708-2b969ec63fc1', 1799173923510, 1, 'offering-physio', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2o', :data137),
	(138, 139, '2274d308-bd05-4505-ba9a-91f0f112fdef', 1799173923514, 1, 'cart-F81T0A7BHVEW', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.2p', :data138),
	(139, 139, '2274d308-bd05-4505-ba9a-91f0f112fdef', 1799173923514, 2, 'resource-physio', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2p', :data143),
	(140, 140, '891d75c6-55d3-405d-9c75-813484b8a88c', 1799173923521, 2, 'cart-F81T0A7BHVEW', 'BookingAnswered', 'admin:configured', 'dHkG0ZAriS0.2q', :data140),
	(141, 141, '6d94af5a-b833-44f2-b3ca-b6ba312d8175', 1799173923525, 3, 'cart-F81T0A7BHVEW', 'BookingMetadataSet', 'admin:configured', 'dHkG0ZAriS0.2r', :data141),
	(142, 143, '69feca87-a58c-405a-8084-bde82457283f', 1799173923529, 4, 'cart-F81T0A7BHVEW', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.2s', :data142),
	(144, 144, '6ccd547b-0319-4a2a-8e15-9cf38682da17', 1799173923561, 1, 'guestlink-1a143b6830db5aecdbcc180d64e181d830b7aff3faf76dd04b75633c8af0cc1d', 'GuestLinkIssued', 'system:mail', '92336be4-0cef-43a9-94bd-0b1343530bd9', :data144),
	(145, 146, '0270f94f-1c4f-4731-b188-b5f9a7bd5650', 1799173923707, 2, 'customer-reader', 'CustomerSaved', 'admin:configured', 'dHkG0ZAriS0.2u', :data145),
	(146, 146, '0270f94f-1c4f-4731-b188-b5f9a7bd5650', 1799173923707, 3, 'customer-reader', 'CustomerGroupsSet', 'admin:configured', 'dHkG0ZAriS0.2u', :data146),
	(147, 147, 'adcfcdb2-ac59-4234-8c51-a00fdd603736', 1799173923715, 1, 'promo-WELCOME', 'PromoCodeDefined', 'admin:configured', 'dHkG0ZAriS0.2v', :data147),
	(148, 148, 'cae27bc5-fbe2-4313-94c3-97fb8dec0959', 1799173923719, 1, 'resource-lane', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.2w', :data148),
	(149, 149, '80b92ced-5c20-464a-95fb-848f46da8da1', 1799173923724, 1, 'offering-lane', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.2x', :data149),
	(150, 154, '3e0f1e11-3670-4630-86df-2453aaff3991', 1799173923734, 1, 'cart-F81TPC712E12', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.2y', :data150),
	(151, 154, '3e0f1e11-3670-4630-86df-2453aaff3991', 1799173923734, 2, 'resource-lane', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2y', :data151),
	(152, 154, '3e0f1e11-3670-4630-86df-2453aaff3991', 1799173923734, 2, 'cart-F81TPC712E12', 'BookingRepriced', 'admin:configured', 'dHkG0ZAriS0.2y', :data152),
	(153, 154, '3e0f1e11-3670-4630-86df-2453aaff3991', 1799173923734, 1, 'uses-WELCOME', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2y', :data153),
	(154, 154, '3e0f1e11-3670-4630-86df-2453aaff3991', 1799173923734, 1, 'uses-WELCOME:reader', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.2y', :data154),
	(155, 159, '824c96ab-15fd-4a1d-8064-904add6b08b7', 1799173923738, 3, 'cart-F81TPC712E12', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.2z', :data155),
	(156, 159, '824c96ab-15fd-4a1d-8064-904add6b08b7', 1799173923738, 2, 'uses-WELCOME', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.2z', :data156),
	(157, 159, '824c96ab-15fd-4a1d-8064-904add6b08b7', 1799173923738, 2, 'uses-WELCOME:reader', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.2z', :data157),
	(158, 159, '824c96ab-15fd-4a1d-8064-904add6b08b7', 1799173923738, 3, 'resource-lane', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.2z', :data158),
	(159, 159, '824c96ab-15fd-4a1d-8064-904add6b08b7', 1799173923738, 4, 'cart-F81TPC712E12', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.2z', :data159),
	(160, 160, '73864333-3fd0-459f-bc96-6021d9d7685b', 1799173923749, 5, 'cart-F81TPC712E12', 'PaymentOpened', 'system:stripe', '25416461-e060-4b67-94da-a6d457a1ad90', :data160),
	(161, 165, 'c9461678-b323-4ca0-90a0-779deabf5b10', 1799173923760, 6, 'cart-F81TPC712E12', 'PaymentReceived', 'system:stripe', '563ec2ba-8464-4879-86c7-af6f21dea7f9', :data161),
	(162, 165, 'c9461678-b323-4ca0-90a0-779deabf5b10', 1799173923760, 7, 'cart-F81TPC712E12', 'BookingConfirmed', 'system:stripe', '563ec2ba-8464-4879-86c7-af6f21dea7f9', :data162),
	(163, 165, 'c9461678-b323-4ca0-90a0-779deabf5b10', 1799173923760, 3, 'uses-WELCOME', 'HoldConfirmed', 'system:stripe', '563ec2ba-8464-4879-86c7-af6f21dea7f9', :data163),
	(164, 165, 'c9461678-b323-4ca0-90a0-779deabf5b10', 1799173923760, 3, 'uses-WELCOME:reader', 'HoldConfirmed', 'system:stripe', '563ec2ba-8464-4879-86c7-af6f21dea7f9', :data164),
	(165, 165, 'c9461678-b323-4ca0-90a0-779deabf5b10', 1799173923760, 4, 'resource-lane', 'HoldConfirmed', 'system:stripe', '563ec2ba-8464-4879-86c7-af6f21dea7f9', :data165),
	(166, 166, '9bbf9a42-4f5c-43ff-8dfc-69e4d9b23edf', 1799173923766, 1, 'promo-PAIR', 'PromoCodeDefined', 'admin:configured', 'dHkG0ZAriS0.32', :data166),
	(167, 168, 'd358912a-277a-46bd-87bd-07e3fe6b7d70', 1799173923778, 1, 'cart-F81TVEB0GDH2', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.33', :data167),
	(168, 168, 'd358912a-277a-46bd-87bd-07e3fe6b7d70', 1799173923778, 5, 'resource-lane', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.33', :data168),
	(169, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 2, 'cart-F81TVEB0GDH2', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.34', :data169),
	(170, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 6, 'resource-lane', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.34', :data170),
	(199, 201, 'f8345c3d-2d6f-4384-9fbe-131694101f1a', 1799173923868, 18, 'cart-F81TVEB0GDH2', 'RefundSucceeded', 'system:stripe', 'f73cd07d-3944-4888-b9e2-2e109bc0b742', :data199),
	(171, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 3, 'cart-F81TVEB0GDH2', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.34', :data171),
	(172, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 7, 'resource-lane', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.34', :data172),
	(173, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 4, 'cart-F81TVEB0GDH2', 'BookingRepriced', 'admin:configured', 'dHkG0ZAriS0.34', :data173),
	(174, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 1, 'uses-PAIR', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.34', :data174),
	(175, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 1, 'uses-PAIR:reader', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.34', :data175),
	(176, 176, '5939d7ed-ce96-4599-95e6-9fe45d62f24b', 1799173923789, 5, 'cart-F81TVEB0GDH2', 'BookingRepriced', 'admin:configured', 'dHkG0ZAriS0.34', :data176),
	(177, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 6, 'cart-F81TVEB0GDH2', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.35', :data177),
	(178, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 2, 'uses-PAIR', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.35', :data178),
	(179, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 2, 'uses-PAIR:reader', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.35', :data179),
	(180, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 8, 'resource-lane', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.35', :data180),
	(181, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 7, 'cart-F81TVEB0GDH2', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.35', :data181),
	(182, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 9, 'resource-lane', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.35', :data182),
	(183, 183, '38972c4d-6aaf-452a-b577-5572a084b7a2', 1799173923793, 8, 'cart-F81TVEB0GDH2', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.35', :data183),
	(184, 185, '66101c26-3ba8-478f-b3c1-4c03f5df72f3', 1799173923810, 9, 'cart-F81TVEB0GDH2', 'PaymentOpened', 'system:stripe', '11a80eb9-2b60-4939-a389-3f5f9f9db185', :data184),
	(185, 185, '66101c26-3ba8-478f-b3c1-4c03f5df72f3', 1799173923810, 1, 'guestlink-2e2e1d308b8238ece9dfd03f46bb9201a58850fc53009675b34ac2e824b961bc', 'GuestLinkIssued', 'system:mail', '027c05e8-9e0d-4d12-b908-8fff98eacbd1', :data185),
	(186, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 10, 'cart-F81TVEB0GDH2', 'PaymentReceived', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data186),
	(187, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 11, 'cart-F81TVEB0GDH2', 'BookingConfirmed', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data187),
	(188, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 3, 'uses-PAIR', 'HoldConfirmed', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data188),
	(189, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 3, 'uses-PAIR:reader', 'HoldConfirmed', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data189),
	(190, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 10, 'resource-lane', 'HoldConfirmed', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data190),
	(191, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 12, 'cart-F81TVEB0GDH2', 'BookingConfirmed', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data191),
	(192, 192, 'c7ffcca3-5ff2-4b97-a924-11e9943bacd0', 1799173923816, 11, 'resource-lane', 'HoldConfirmed', 'system:stripe', 'bc9b6487-57f6-4b0d-9712-3beac20b7869', :data192),
	(193, 197, 'cb4a0ad3-b3d7-4e4a-a162-36be02aa263c', 1799173923820, 13, 'cart-F81TVEB0GDH2', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.38', :data193),
	(194, 197, 'cb4a0ad3-b3d7-4e4a-a162-36be02aa263c', 1799173923820, 12, 'resource-lane', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.38', :data194),
	(195, 197, 'cb4a0ad3-b3d7-4e4a-a162-36be02aa263c', 1799173923820, 14, 'cart-F81TVEB0GDH2', 'BookingRepriced', 'admin:configured', 'dHkG0ZAriS0.38', :data195),
	(196, 197, 'cb4a0ad3-b3d7-4e4a-a162-36be02aa263c', 1799173923820, 15, 'cart-F81TVEB0GDH2', 'RefundWithheld', 'admin:configured', 'dHkG0ZAriS0.38', :data196),
	(197, 197, 'cb4a0ad3-b3d7-4e4a-a162-36be02aa263c', 1799173923820, 16, 'cart-F81TVEB0GDH2', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.38', :data197),
	(198, 201, 'f8345c3d-2d6f-4384-9fbe-131694101f1a', 1799173923868, 17, 'cart-F81TVEB0GDH2', 'RefundStarted', 'system:stripe', 'f73cd07d-3944-4888-b9e2-2e109bc0b742', :data198),
	(200, 201, 'f8345c3d-2d6f-4384-9fbe-131694101f1a', 1799173923868, 1, 'guestlink-8e5c9eb343dfa2511cec552d64eba403fd69f9dc31fa1c437d6eddec87f4c9e2', 'GuestLinkIssued', 'system:mail', '7c352b17-3278-4c00-9123-183860fd42e1', :data200),
	(201, 201, 'f8345c3d-2d6f-4384-9fbe-131694101f1a', 1799173923868, 1, 'guestlink-620e67cc60799fd5aaef88f8d3ed55b622402ee8afc11aa8d3d6b0b6121ed807', 'GuestLinkIssued', 'system:mail', '7c352b17-3278-4c00-9123-183860fd42e1', :data201),
	(202, 202, 'c81c3e35-d143-4a61-9829-1b9160035ee0', 1799173924120, 1, 'guestlink-101aa9138bfde1761e590f68b3cfeb3bac97c52e16ad877342dcfb2538f2bc24', 'GuestLinkIssued', 'system:mail', 'be83cc17-db18-4a0c-9cdf-deca41642c0f', :data202),
	(203, 203, '73f43b16-6fa7-45a3-b478-eb19fcc26c25', 1799173924399, 1, 'resource-court', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.3b', :data203),
	(204, 204, 'daaf202a-e3c5-462b-9766-61e8e176c4df', 1799173924404, 1, 'offering-court', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.3c', :data204),
	(205, 206, 'b2dc17cd-2100-4452-990c-157646674770', 1799173924408, 1, 'cart-F81TM7C6E5R6', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.3d', :data205),
	(206, 206, 'b2dc17cd-2100-4452-990c-157646674770', 1799173924408, 2, 'resource-court', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.3d', :data206),
	(207, 209, '44d84ed9-84d7-43ab-802e-8319138cb502', 1799173924411, 2, 'cart-F81TM7C6E5R6', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.3e', :data207),
	(208, 209, '44d84ed9-84d7-43ab-802e-8319138cb502', 1799173924411, 3, 'resource-court', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.3e', :data208),
	(209, 209, '44d84ed9-84d7-43ab-802e-8319138cb502', 1799173924411, 3, 'cart-F81TM7C6E5R6', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.3e', :data209),
	(210, 210, '27170ad1-ec65-4746-91f4-7dec48d10cf3', 1799173924416, 4, 'cart-F81TM7C6E5R6', 'PaymentOpened', 'system:stripe', '00aacdbc-6c51-43af-ba5c-7d63e22a3342', :data210),
	(211, 213, 'c03f99b8-9a9e-475b-a9e5-c45e8273bb37', 1799173924421, 5, 'cart-F81TM7C6E5R6', 'PaymentReceived', 'system:stripe', '7214cfff-de6f-4db6-a7a6-1d500430fb59', :data211),
	(212, 213, 'c03f99b8-9a9e-475b-a9e5-c45e8273bb37', 1799173924421, 6, 'cart-F81TM7C6E5R6', 'BookingConfirmed', 'system:stripe', '7214cfff-de6f-4db6-a7a6-1d500430fb59', :data212),
	(213, 213, 'c03f99b8-9a9e-475b-a9e5-c45e8273bb37', 1799173924421, 4, 'resource-court', 'HoldConfirmed', 'system:stripe', '7214cfff-de6f-4db6-a7a6-1d500430fb59', :data213),
	(214, 216, 'c01f0f42-ebb9-44eb-89f4-eeb11467da94', 1799173924428, 7, 'cart-F81TM7C6E5R6', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.3h', :data214),
	(215, 216, 'c01f0f42-ebb9-44eb-89f4-eeb11467da94', 1799173924428, 5, 'resource-court', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.3h', :data215),
	(216, 216, 'c01f0f42-ebb9-44eb-89f4-eeb11467da94', 1799173924428, 8, 'cart-F81TM7C6E5R6', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.3h', :data216),
	(217, 217, '983b6404-85a2-499d-b5ad-316e04a2e3d3', 1799173924461, 9, 'cart-F81TM7C6E5R6', 'StripeCallFailed', 'system:stripe', 'a491bf1c-6283-4b7a-be0d-a743f07e5e15', :data217),
	(218, 218, 'b7d7aaec-af3a-45ff-bf1a-49aa94f8ced5', 1799173924466, 1, 'guestlink-3dba9372b9a60c9aadbe3c9024cd8ab510c41625ccd5c5f2ed0c50ac9364d8ad', 'GuestLinkIssued', 'system:mail', '1b4f5cdf-acfc-4f0d-aa0e-34a90c847d39', :data218),
	(219, 220, '8aa17334-3368-45b3-9991-642aaa63689c', 1799173924492, 10, 'cart-F81TM7C6E5R6', 'RefundStarted', 'system:stripe', 'a5baeabf-6de7-4940-801a-2297e32231b3', :data219),
	(220, 220, '8aa17334-3368-45b3-9991-642aaa63689c', 1799173924492, 11, 'cart-F81TM7C6E5R6', 'RefundSucceeded', 'system:stripe', 'a5baeabf-6de7-4940-801a-2297e32231b3', :data220),
	(221, 221, '432f01f3-c18a-44bb-89ea-2ee33a62d18f', 1799173924516, 12, 'cart-F81TM7C6E5R6', 'RefundFailed', 'system:stripe', 'fd08d01f-b947-46d8-9cb2-677e8d6f4acd', :data221),
	(222, 222, 'cb245959-9ae8-46d8-b991-94918c7d81f4', 1799173924986, 1, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.3m', :data222),
	(223, 223, '5b949dec-f299-4787-b4fa-04eb0b06b744', 1799173985020, 2, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.3n', :data223),
	(224, 226, '3f95c2e6-7219-4e22-9df0-eb185dd7deb5', 1799174045061, 13, 'cart-F81TM7C6E5R6', 'RefundReplaced', 'admin:configured', 'dHkG0ZAriS0.3p', :data224),
	(225, 226, '3f95c2e6-7219-4e22-9df0-eb185dd7deb5', 1799174045061, 14, 'cart-F81TM7C6E5R6', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.3p', :data225),
	(226, 226, '3f95c2e6-7219-4e22-9df0-eb185dd7deb5', 1799174045061, 15, 'cart-F81TM7C6E5R6', 'RefundSucceeded', 'admin:configured', 'dHkG0ZAriS0.3p', :data226),
	(227, 227, '6e365dff-9271-4cc7-b907-82c80a77bce3', 1799174045066, 1, 'resource-studio', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.3q', :data227),
	(255, 257, '1963cb29-b49d-4c98-b1de-70917bbe6a6f', 1799174045483, 5, 'cart-F81T3ZH4JWQP', 'PaymentProcessing', 'system:stripe', '65e8c8a8-9ddf-41fd-ad01-2c968ef196ef', :data255),
	(256, 257, '1963cb29-b49d-4c98-b1de-70917bbe6a6f', 1799174045483, 6, 'cart-F81T3ZH4JWQP', 'BookingExtended', 'system:stripe', '65e8c8a8-9ddf-41fd-ad01-2c968ef196ef', :data256),
	(228, 228, '0a9efa92-f68e-4497-adf3-231383a56fe4', 1799174045070, 1, 'offering-studio', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.3r', :data228),
	(229, 230, '1a641c86-2c8e-4438-b924-aa5a85262110', 1799174045073, 1, 'cart-F81TPBWAFVEE', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.3s', :data229),
	(230, 230, '1a641c86-2c8e-4438-b924-aa5a85262110', 1799174045073, 2, 'resource-studio', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.3s', :data230),
	(231, 233, '47a09daf-d6a9-40e0-a0db-33e7ae0b4919', 1799174045076, 2, 'cart-F81TPBWAFVEE', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.3t', :data231),
	(232, 233, '47a09daf-d6a9-40e0-a0db-33e7ae0b4919', 1799174045076, 3, 'resource-studio', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.3t', :data232),
	(233, 233, '47a09daf-d6a9-40e0-a0db-33e7ae0b4919', 1799174045076, 3, 'cart-F81TPBWAFVEE', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.3t', :data233),
	(234, 234, '61b68061-9b06-4b17-8fce-32b3e144f409', 1799174045081, 4, 'cart-F81TPBWAFVEE', 'PaymentOpened', 'system:stripe', 'aa295db7-fcd2-4f61-adf3-45634274e8f2', :data234),
	(235, 237, '2c1a6aca-a1df-4f48-aecb-62b8d7d963c9', 1799174045085, 5, 'cart-F81TPBWAFVEE', 'PaymentAuthorised', 'system:stripe', '60eac578-80dc-47e3-aaa8-725d83981d52', :data235),
	(236, 237, '2c1a6aca-a1df-4f48-aecb-62b8d7d963c9', 1799174045085, 6, 'cart-F81TPBWAFVEE', 'BookingSubmitted', 'system:stripe', '60eac578-80dc-47e3-aaa8-725d83981d52', :data236),
	(237, 237, '2c1a6aca-a1df-4f48-aecb-62b8d7d963c9', 1799174045085, 4, 'resource-studio', 'HoldExtended', 'system:stripe', '60eac578-80dc-47e3-aaa8-725d83981d52', :data237),
	(238, 240, '44435610-5b93-400e-83a8-cebb2753b368', 1799174045088, 7, 'cart-F81TPBWAFVEE', 'BookingApproved', 'admin:configured', 'dHkG0ZAriS0.3w', :data238),
	(239, 240, '44435610-5b93-400e-83a8-cebb2753b368', 1799174045088, 8, 'cart-F81TPBWAFVEE', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.3w', :data239),
	(240, 240, '44435610-5b93-400e-83a8-cebb2753b368', 1799174045088, 5, 'resource-studio', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.3w', :data240),
	(241, 243, 'f2d68862-e63a-4796-8ac6-93826b912713', 1799174045094, 9, 'cart-F81TPBWAFVEE', 'PaymentReceived', 'system:stripe', 'ee5bd1eb-3fa7-4ddc-aa5a-bc1b655facd9', :data241),
	(242, 243, 'f2d68862-e63a-4796-8ac6-93826b912713', 1799174045094, 10, 'cart-F81TPBWAFVEE', 'BookingConfirmed', 'system:stripe', 'ee5bd1eb-3fa7-4ddc-aa5a-bc1b655facd9', :data242),
	(243, 243, 'f2d68862-e63a-4796-8ac6-93826b912713', 1799174045094, 6, 'resource-studio', 'HoldConfirmed', 'system:stripe', 'ee5bd1eb-3fa7-4ddc-aa5a-bc1b655facd9', :data243),
	(244, 244, '0f0837ac-cb13-44c1-ba76-3a673c7b9337', 1799174045136, 1, 'guestlink-dc5e86ca493b82a235656202b1e54e8dfd797cbbe7698e93e5daf5038ad1efde', 'GuestLinkIssued', 'system:mail', '711c0b0c-c8a9-4192-9a91-468cb8c57844', :data244),
	(245, 245, 'bc458988-c3e3-4912-a21f-135dd014a353', 1799174045263, 1, 'guestlink-951c2ee772668a2ffc6c0dcd1345c73dfa8e920f2e8fd2506022c244387b65f0', 'GuestLinkIssued', 'system:mail', 'ce4e49a8-3274-4389-b654-d52fd1254bcb', :data245),
	(246, 246, '5030e245-b08d-48c9-91d9-e3dc50b8f773', 1799174045409, 11, 'cart-F81TPBWAFVEE', 'DisputeRecorded', 'system:stripe', 'de3b7c99-bd17-4fc9-a2a4-31bd3c433f1c', :data246),
	(247, 247, 'f9d67303-2d83-4a01-a46f-c997e880d620', 1799174045421, 12, 'cart-F81TPBWAFVEE', 'DisputeRecorded', 'system:stripe', 'c5ced297-cfde-4392-bb22-806b3232486a', :data247),
	(248, 248, 'a9196ca3-d517-427c-b857-c18f1c12cf81', 1799174045463, 13, 'cart-F81TPBWAFVEE', 'PaymentReviewed', 'admin:configured', 'dHkG0ZAriS0.43', :data248),
	(249, 250, '8ba5db5c-2f94-4fe4-a7dd-ac8001093ef4', 1799174045466, 1, 'cart-F81T3ZH4JWQP', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.44', :data249),
	(250, 250, '8ba5db5c-2f94-4fe4-a7dd-ac8001093ef4', 1799174045466, 6, 'resource-court', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.44', :data250),
	(251, 253, 'f759cfc8-a1a8-401e-89aa-01ed87548fe6', 1799174045468, 2, 'cart-F81T3ZH4JWQP', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.45', :data251),
	(252, 253, 'f759cfc8-a1a8-401e-89aa-01ed87548fe6', 1799174045468, 7, 'resource-court', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.45', :data252),
	(253, 253, 'f759cfc8-a1a8-401e-89aa-01ed87548fe6', 1799174045468, 3, 'cart-F81T3ZH4JWQP', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.45', :data253),
	(254, 254, '436a2b59-212b-4fe7-b77a-11507079f809', 1799174045472, 4, 'cart-F81T3ZH4JWQP', 'PaymentOpened', 'system:stripe', '7d620775-2570-42ac-8a0a-44801a409b67', :data254),
	(453, 455, '2f2748d6-7c04-41d9-872c-55e980c1be8d', 1799185250745, 8, 'resource-berth', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.70', :data453),
	(257, 257, '1963cb29-b49d-4c98-b1de-70917bbe6a6f', 1799174045483, 8, 'resource-court', 'HoldExtended', 'system:stripe', '65e8c8a8-9ddf-41fd-ad01-2c968ef196ef', :data257),
	(258, 260, 'ced6f2a0-d378-4b4b-a42e-b8684af4a27e', 1799174045489, 7, 'cart-F81T3ZH4JWQP', 'PaymentDeclined', 'system:stripe', '772d6fc8-7f7b-4ad1-bfb5-6cc7ef4508e7', :data258),
	(259, 260, 'ced6f2a0-d378-4b4b-a42e-b8684af4a27e', 1799174045489, 8, 'cart-F81T3ZH4JWQP', 'BookingExtensionWithdrawn', 'system:stripe', '772d6fc8-7f7b-4ad1-bfb5-6cc7ef4508e7', :data259),
	(260, 260, 'ced6f2a0-d378-4b4b-a42e-b8684af4a27e', 1799174045489, 9, 'resource-court', 'HoldExtended', 'system:stripe', '772d6fc8-7f7b-4ad1-bfb5-6cc7ef4508e7', :data260),
	(261, 261, '1855832c-2c3f-4d06-8035-ae59fc589793', 1799174045641, 1, 'guestlink-30dd512e50325eaf7d4b2ba120ec393b792698b89af5737617f871a4ba60dbcb', 'GuestLinkIssued', 'system:mail', 'd8fb1a8e-e997-4157-a878-2aededf4268f', :data261),
	(262, 263, '4ec5d13e-c708-4e9f-a749-890684eade0e', 1799174045776, 9, 'cart-F81T3ZH4JWQP', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.4a', :data262),
	(263, 263, '4ec5d13e-c708-4e9f-a749-890684eade0e', 1799174045776, 10, 'resource-court', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.4a', :data263),
	(264, 265, 'bc24c84a-1267-4cf1-9724-cf40a1b73747', 1799174045780, 1, 'cart-F81T5RVGWKKP', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.4b', :data264),
	(265, 265, 'bc24c84a-1267-4cf1-9724-cf40a1b73747', 1799174045780, 11, 'resource-court', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.4b', :data265),
	(266, 268, 'b892c328-73a9-43bc-9c59-82fb1c6fe4da', 1799174045782, 2, 'cart-F81T5RVGWKKP', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.4c', :data266),
	(267, 268, 'b892c328-73a9-43bc-9c59-82fb1c6fe4da', 1799174045782, 12, 'resource-court', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.4c', :data267),
	(268, 268, 'b892c328-73a9-43bc-9c59-82fb1c6fe4da', 1799174045782, 3, 'cart-F81T5RVGWKKP', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.4c', :data268),
	(269, 269, '586b259f-6954-4306-842e-4f13f025a489', 1799174045786, 4, 'cart-F81T5RVGWKKP', 'PaymentOpened', 'system:stripe', '161ece00-db1e-4c9d-ac3a-87988b35756f', :data269),
	(270, 272, 'be1e9f90-1fc0-4c86-8ae9-622b9ea43109', 1799174045790, 5, 'cart-F81T5RVGWKKP', 'PaymentReceived', 'system:stripe', 'c9aa1883-0e14-428f-b60e-b2d2515376b4', :data270),
	(271, 272, 'be1e9f90-1fc0-4c86-8ae9-622b9ea43109', 1799174045790, 6, 'cart-F81T5RVGWKKP', 'BookingConfirmed', 'system:stripe', 'c9aa1883-0e14-428f-b60e-b2d2515376b4', :data271),
	(272, 272, 'be1e9f90-1fc0-4c86-8ae9-622b9ea43109', 1799174045790, 13, 'resource-court', 'HoldConfirmed', 'system:stripe', 'c9aa1883-0e14-428f-b60e-b2d2515376b4', :data272),
	(273, 273, '3cade458-6f00-4a64-be18-6cec1c3bf69d', 1799174045803, 7, 'cart-F81T5RVGWKKP', 'DisputeRecorded', 'system:stripe', '18dfb200-6faf-4a9f-8498-45bc45d8907d', :data273),
	(274, 274, '9d823570-aba9-447a-9906-e532b74ceddf', 1799174045813, 8, 'cart-F81T5RVGWKKP', 'DisputeRecorded', 'system:stripe', '269bc57b-f237-4223-985c-9b63e0180239', :data274),
	(275, 275, 'a39f835d-912a-4f28-bc21-88842724ea90', 1799174045844, 1, 'guestlink-0fc66808f8ccffb49f44c14bcbab788a57586277c4892f1b6c83880cc44cdf5a', 'GuestLinkIssued', 'system:mail', '054d705b-50ca-4868-95c8-423c9810946b', :data275),
	(276, 276, '26545fac-a14a-4c86-9c91-18a2f5fa3aac', 1799174045848, 10, 'cart-F81T3ZH4JWQP', 'PaymentVoided', 'system:stripe', '783e7046-7318-4f48-ab3f-df92a03e867b', :data276),
	(277, 279, 'eae65f8e-b345-43d7-9441-d2b510585818', 1799174045988, 9, 'cart-F81T5RVGWKKP', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.4j', :data277),
	(278, 279, 'eae65f8e-b345-43d7-9441-d2b510585818', 1799174045988, 14, 'resource-court', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.4j', :data278),
	(279, 279, 'eae65f8e-b345-43d7-9441-d2b510585818', 1799174045988, 10, 'cart-F81T5RVGWKKP', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.4j', :data279),
	(280, 280, 'b4375d79-6c23-4296-903d-266e3932bd75', 1799174045999, 1, 'resource-locker', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.4k', :data280),
	(281, 281, '6c3e152a-23bc-446b-a5b8-ffbbfd21ee3b', 1799174046003, 1, 'offering-locker', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.4l', :data281),
	(282, 283, 'b5d4dad8-0a8e-4316-b627-d4348a718797', 1799174046008, 1, 'cart-F81T76QKNCTM', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.4n', :data282),
	(283, 283, 'b5d4dad8-0a8e-4316-b627-d4348a718797', 1799174046008, 2, 'resource-locker', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.4n', :data283),
	(284, 286, '32890f8f-0054-4eba-bfad-74d55ae83d5d', 1799174046010, 2, 'cart-F81T76QKNCTM', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.4o', :data284),
	(285, 286, '32890f8f-0054-4eba-bfad-74d55ae83d5d', 1799174046010, 3, 'resource-locker', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.4o', :data285),
	(286, 286, '32890f8f-0054-4eba-bfad-74d55ae83d5d', 1799174046010, 3, 'cart-F81T76QKNCTM', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.4o', :data286),
	(287, 287, '4e475d16-8809-4a9b-8d7b-63f2fcde39b6', 1799174046016, 4, 'cart-F81T76QKNCTM', 'PaymentOpened', 'system:stripe', 'a37ba3b0-28b4-436b-81e6-162ec785ca37', :data287),
	(288, 290, '0ccebf46-8ee6-4488-9536-61bfc3e3474c', 1799174046021, 5, 'cart-F81T76QKNCTM', 'PaymentReceived', 'system:stripe', '3d5fe769-6b7d-4380-9452-c1d6213f0cfc', :data288),
	(289, 290, '0ccebf46-8ee6-4488-9536-61bfc3e3474c', 1799174046021, 6, 'cart-F81T76QKNCTM', 'BookingConfirmed', 'system:stripe', '3d5fe769-6b7d-4380-9452-c1d6213f0cfc', :data289),
	(290, 290, '0ccebf46-8ee6-4488-9536-61bfc3e3474c', 1799174046021, 4, 'resource-locker', 'HoldConfirmed', 'system:stripe', '3d5fe769-6b7d-4380-9452-c1d6213f0cfc', :data290),
	(291, 291, '7d45736b-f692-4720-82d9-d51cd0e97b5a', 1799174046056, 1, 'guestlink-f784c495b614900042fc0faffe5f058bf813617de0904ede3d9025074a0bd8ad', 'GuestLinkIssued', 'system:mail', 'e4471788-1843-45c2-9f69-14895820f465', :data291),
	(292, 292, '6701aafb-55ac-482a-8486-f8d3153138e0', 1799174046064, 7, 'cart-F81T76QKNCTM', 'PaymentRequested', 'system:sweeper', '7c13bcec-1d5d-4f6b-b858-3c6bc7b3fb8e', :data292),
	(293, 294, 'b675e161-3a91-43fd-87d3-44a223b8be13', 1799174046077, 8, 'cart-F81T76QKNCTM', 'ChargeRefused', 'system:stripe', '248eafc7-497c-4e3e-aacf-266552505143', :data293),
	(294, 294, 'b675e161-3a91-43fd-87d3-44a223b8be13', 1799174046077, 9, 'cart-F81T76QKNCTM', 'PaymentVoided', 'system:stripe', '248eafc7-497c-4e3e-aacf-266552505143', :data294),
	(295, 295, 'c2ee5418-56eb-4213-8dc7-7eed67296966', 1799174046188, 1, 'guestlink-a298f95a32b1519cc52fc8ca7c9a3d422483a771ff6ff36b75abd27f9d310a91', 'GuestLinkIssued', 'system:mail', '0accd11c-cb7c-486a-933c-49cfd30163f5', :data295),
	(296, 298, '488a76b7-8524-4e31-908c-da059ddc6a7a', 1799174046371, 10, 'cart-F81T76QKNCTM', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.4s', :data296),
	(297, 298, '488a76b7-8524-4e31-908c-da059ddc6a7a', 1799174046371, 5, 'resource-locker', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.4s', :data297),
	(298, 298, '488a76b7-8524-4e31-908c-da059ddc6a7a', 1799174046371, 11, 'cart-F81T76QKNCTM', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.4s', :data298),
	(299, 300, '6988850e-f26b-416a-a257-d4ba5ad52ae4', 1799174046404, 12, 'cart-F81T76QKNCTM', 'RefundStarted', 'system:stripe', '5d64bf73-0868-4bd2-b0b0-07c42204370e', :data299),
	(300, 300, '6988850e-f26b-416a-a257-d4ba5ad52ae4', 1799174046404, 13, 'cart-F81T76QKNCTM', 'RefundSucceeded', 'system:stripe', '5d64bf73-0868-4bd2-b0b0-07c42204370e', :data300),
	(301, 301, 'de4ed8a4-9c25-48a7-a653-ec9ac3bd6798', 1799174046678, 1, 'resource-boat', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.4v', :data301),
	(302, 302, '0d77e1c7-c0a2-4256-a1f8-b75c591622f6', 1799174046683, 1, 'offering-boat', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.4w', :data302),
	(303, 304, '1407e154-fe1d-481e-b5e9-8febedf99ffe', 1799174046688, 1, 'cart-F81TC9ESVPSR', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.4x', :data303),
	(304, 304, '1407e154-fe1d-481e-b5e9-8febedf99ffe', 1799174046688, 2, 'resource-boat', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.4x', :data304),
	(305, 307, 'd1f603ac-0eb5-41ff-8c19-80113c33d458', 1799174046691, 2, 'cart-F81TC9ESVPSR', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.4y', :data305),
	(306, 307, 'd1f603ac-0eb5-41ff-8c19-80113c33d458', 1799174046691, 3, 'resource-boat', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.4y', :data306),
	(307, 307, 'd1f603ac-0eb5-41ff-8c19-80113c33d458', 1799174046691, 3, 'cart-F81TC9ESVPSR', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.4y', :data307),
	(308, 308, 'e9e0477d-35de-4004-921b-410455ffcdbf', 1799174046696, 4, 'cart-F81TC9ESVPSR', 'PaymentOpened', 'system:stripe', 'e89cc635-9c7f-49d8-a202-e981acb86cdc', :data308),
	(309, 311, 'b7f0628e-b461-4907-95ef-5da719be1bf6', 1799174046702, 5, 'cart-F81TC9ESVPSR', 'PaymentReceived', 'system:stripe', '9f26ffc9-c512-402a-93c9-d3686236b8e4', :data309),
	(310, 311, 'b7f0628e-b461-4907-95ef-5da719be1bf6', 1799174046702, 6, 'cart-F81TC9ESVPSR', 'BookingConfirmed', 'system:stripe', '9f26ffc9-c512-402a-93c9-d3686236b8e4', :data310),
	(311, 311, 'b7f0628e-b461-4907-95ef-5da719be1bf6', 1799174046702, 4, 'resource-boat', 'HoldConfirmed', 'system:stripe', '9f26ffc9-c512-402a-93c9-d3686236b8e4', :data311),
	(312, 314, 'b1dec254-ae0c-49de-aa3d-e3145f1290a9', 1799174046707, 7, 'cart-F81TC9ESVPSR', 'BookingResized', 'admin:configured', 'dHkG0ZAriS0.51', :data312),
	(313, 314, 'b1dec254-ae0c-49de-aa3d-e3145f1290a9', 1799174046707, 5, 'resource-boat', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.51', :data313),
	(314, 314, 'b1dec254-ae0c-49de-aa3d-e3145f1290a9', 1799174046707, 8, 'cart-F81TC9ESVPSR', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.51', :data314),
	(315, 317, '4b0da286-4136-44da-ad1c-83123190f2c8', 1799174046716, 9, 'cart-F81TC9ESVPSR', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.52', :data315),
	(316, 317, '4b0da286-4136-44da-ad1c-83123190f2c8', 1799174046716, 10, 'cart-F81TC9ESVPSR', 'MoveHeld', 'admin:configured', 'dHkG0ZAriS0.52', :data316),
	(317, 317, '4b0da286-4136-44da-ad1c-83123190f2c8', 1799174046716, 6, 'resource-boat', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.52', :data317),
	(318, 318, '825dc1f8-7d1e-4a4a-b946-34014cf387bd', 1799174046723, 11, 'cart-F81TC9ESVPSR', 'PaymentOpened', 'system:stripe', '201aae6b-dd5a-4b10-b616-9a231f536038', :data318),
	(319, 321, '65778b55-fabf-4d1a-abaa-7833c2b9d7d4', 1799174046733, 12, 'cart-F81TC9ESVPSR', 'PaymentVoided', 'system:stripe', 'fa264431-d6e8-4d48-ac2b-40c30f545176', :data319),
	(320, 321, '65778b55-fabf-4d1a-abaa-7833c2b9d7d4', 1799174046733, 13, 'cart-F81TC9ESVPSR', 'MoveDropped', 'system:stripe', 'fa264431-d6e8-4d48-ac2b-40c30f545176', :data320),
	(321, 321, '65778b55-fabf-4d1a-abaa-7833c2b9d7d4', 1799174046733, 7, 'resource-boat', 'HoldReleased', 'system:stripe', 'fa264431-d6e8-4d48-ac2b-40c30f545176', :data321),
	(322, 324, '997e613d-d9dc-442c-947f-7840b378fc5d', 1799174046735, 14, 'cart-F81TC9ESVPSR', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.54', :data322),
	(323, 324, '997e613d-d9dc-442c-947f-7840b378fc5d', 1799174046735, 15, 'cart-F81TC9ESVPSR', 'MoveHeld', 'admin:configured', 'dHkG0ZAriS0.54', :data323),
	(324, 324, '997e613d-d9dc-442c-947f-7840b378fc5d', 1799174046735, 8, 'resource-boat', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.54', :data324),
	(325, 325, 'da673b26-2f45-4eae-b586-8d50bfa9941b', 1799174046740, 16, 'cart-F81TC9ESVPSR', 'PaymentOpened', 'system:stripe', '3430dd3b-da11-4207-a4e9-f3773f08f825', :data325),
	(326, 329, 'bd699615-f48a-4046-b799-241d7bba19bf', 1799174046746, 17, 'cart-F81TC9ESVPSR', 'BookingMoved', 'system:stripe', 'efe8233d-0919-4aa2-9765-74cc61cbaed1', :data326),
	(327, 329, 'bd699615-f48a-4046-b799-241d7bba19bf', 1799174046746, 9, 'resource-boat', 'HoldReleased', 'system:stripe', 'efe8233d-0919-4aa2-9765-74cc61cbaed1', :data327),
	(328, 329, 'bd699615-f48a-4046-b799-241d7bba19bf', 1799174046746, 10, 'resource-boat', 'HoldMoved', 'system:stripe', 'efe8233d-0919-4aa2-9765-74cc61cbaed1', :data328),
	(329, 329, 'bd699615-f48a-4046-b799-241d7bba19bf', 1799174046746, 18, 'cart-F81TC9ESVPSR', 'PaymentReceived', 'system:stripe', 'efe8233d-0919-4aa2-9765-74cc61cbaed1', :data329),
	(330, 333, '832fed56-d836-4630-8233-6fc3d5b926fe', 1799174046753, 19, 'cart-F81TC9ESVPSR', 'BookingTransferred', 'admin:configured', 'dHkG0ZAriS0.58', :data330),
	(331, 333, '832fed56-d836-4630-8233-6fc3d5b926fe', 1799174046753, 20, 'cart-F81TC9ESVPSR', 'BookingNoteChanged', 'admin:configured', 'dHkG0ZAriS0.58', :data331),
	(332, 333, '832fed56-d836-4630-8233-6fc3d5b926fe', 1799174046753, 21, 'cart-F81TC9ESVPSR', 'BookingResized', 'admin:configured', 'dHkG0ZAriS0.58', :data332),
	(333, 333, '832fed56-d836-4630-8233-6fc3d5b926fe', 1799174046753, 11, 'resource-boat', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.58', :data333),
	(334, 334, '3db36fc5-33fd-407f-b6c7-76caf4821443', 1799174046760, 22, 'cart-F81TC9ESVPSR', 'BookingRepriced', 'admin:configured', 'dHkG0ZAriS0.59', :data334),
	(335, 335, '3f18f7ad-be65-4680-bc85-f8c32b03fcea', 1799174046767, 23, 'cart-F81TC9ESVPSR', 'RefundRequested', 'admin:configured', 'dHkG0ZAriS0.5a', :data335),
	(336, 337, 'f255efbb-9dca-4056-9380-48d753fa343b', 1799174046812, 24, 'cart-F81TC9ESVPSR', 'RefundStarted', 'system:stripe', '1831d1b2-459f-47f3-bcf7-78d82755d9b1', :data336),
	(337, 337, 'f255efbb-9dca-4056-9380-48d753fa343b', 1799174046812, 25, 'cart-F81TC9ESVPSR', 'RefundSucceeded', 'system:stripe', '1831d1b2-459f-47f3-bcf7-78d82755d9b1', :data337),
	(338, 339, '99eb2bf3-1c17-4480-b639-a293edbfd123', 1799174046815, 26, 'cart-F81TC9ESVPSR', 'RefundStarted', 'system:stripe', '692c664d-c2e0-4dca-bfeb-762696b81feb', :data338),
	(339, 339, '99eb2bf3-1c17-4480-b639-a293edbfd123', 1799174046815, 27, 'cart-F81TC9ESVPSR', 'RefundSucceeded', 'system:stripe', '692c664d-c2e0-4dca-bfeb-762696b81feb', :data339),
	(340, 340, 'e360f61a-01eb-4ca5-86a3-d9a5314cdf12', 1799174047706, 1, 'resource-sauna', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.5e', :data340),
	(341, 341, '4b7de847-6add-4a22-9e28-87f0c8902e4b', 1799174047711, 1, 'offering-sauna', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.5f', :data341),
	(342, 343, '09d53e49-ea1a-46b1-b491-ef24e225484a', 1799174047716, 1, 'cart-F81TWSA5H7VG', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.5h', :data342),
	(343, 343, '09d53e49-ea1a-46b1-b491-ef24e225484a', 1799174047716, 2, 'resource-sauna', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.5h', :data343),
	(344, 345, '46f12c2f-e11f-4ae5-a17d-23cd0dcd001f', 1799174047719, 1, 'cart-F81T7GYPJZ59', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.5i', :data344),
	(345, 345, '46f12c2f-e11f-4ae5-a17d-23cd0dcd001f', 1799174047719, 3, 'resource-sauna', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.5i', :data345),
	(346, 348, '8032b257-571c-4d33-8520-0f9b474ccbf8', 1799174047723, 2, 'cart-F81TWSA5H7VG', 'PaymentReceived', 'admin:configured', 'dHkG0ZAriS0.5j', :data346),
	(347, 348, '8032b257-571c-4d33-8520-0f9b474ccbf8', 1799174047723, 3, 'cart-F81TWSA5H7VG', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.5j', :data347),
	(348, 348, '8032b257-571c-4d33-8520-0f9b474ccbf8', 1799174047723, 4, 'resource-sauna', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.5j', :data348),
	(349, 351, '1849be29-0cc1-4642-b32e-bbd2b84e4bcd', 1799174047726, 2, 'cart-F81T7GYPJZ59', 'PaymentReceived', 'admin:configured', 'dHkG0ZAriS0.5k', :data349),
	(350, 351, '1849be29-0cc1-4642-b32e-bbd2b84e4bcd', 1799174047726, 3, 'cart-F81T7GYPJZ59', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.5k', :data350),
	(351, 351, '1849be29-0cc1-4642-b32e-bbd2b84e4bcd', 1799174047726, 5, 'resource-sauna', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.5k', :data351),
	(352, 352, 'e24ffbbd-906a-4f8b-bdca-dbaf4e589698', 1799174047731, 3, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.5l', :data352),
	(353, 353, '40ce3ca7-66c3-42f1-a5d1-9f13945b89bb', 1799178047764, 1, 'guestlink-0489e80ee816dca17936d34850149614126278b1a2f888ed8c6fed4da106fae8', 'GuestLinkIssued', 'system:mail', '832e850d-c9e6-4986-8bfd-c7f190b8e3f4', :data353),
	(354, 354, 'c61beedb-953a-4ae1-93a5-e46b3c234fe8', 1799178047767, 1, 'guestlink-8ae5cc239c1620549b9bb808742e5c2a36e0b7f1e5a6768154da23893bef84c1', 'GuestLinkIssued', 'system:mail', 'a1d51a35-da68-4f82-aebd-f2685155d9b6', :data354),
	(355, 355, 'd2632271-6efa-4c24-bd99-f1058f200169', 1799178047923, 4, 'cart-F81TWSA5H7VG', 'BookingStarted', 'admin:configured', 'dHkG0ZAriS0.5m', :data355),
	(356, 356, '124723ae-1632-42f2-8ea9-827c46a67046', 1799178047927, 5, 'cart-F81TWSA5H7VG', 'BookingAddOnsChanged', 'admin:configured', 'dHkG0ZAriS0.5n', :data356),
	(357, 357, '2b05eec1-443f-45f7-a0d0-f65bcadd34d0', 1799178047930, 6, 'cart-F81TWSA5H7VG', 'PaymentReceived', 'admin:configured', 'dHkG0ZAriS0.5o', :data357),
	(358, 359, 'f01a392f-a5a0-4efb-b16a-463676bef26f', 1799178047932, 7, 'cart-F81TWSA5H7VG', 'BookingCompleted', 'admin:configured', 'dHkG0ZAriS0.5p', :data358),
	(359, 359, 'f01a392f-a5a0-4efb-b16a-463676bef26f', 1799178047932, 6, 'resource-sauna', 'HoldFinished', 'admin:configured', 'dHkG0ZAriS0.5p', :data359),
	(360, 360, 'd1652232-11c6-4b85-a52b-be5a2d17e976', 1799178047937, 8, 'cart-F81TWSA5H7VG', 'DeliverySet', 'admin:configured', 'dHkG0ZAriS0.5q', :data360),
	(361, 361, 'e1044a96-d44e-41a3-bfce-fa9ea1906876', 1799178047942, 9, 'cart-F81TWSA5H7VG', 'DeliverySent', 'admin:configured', 'dHkG0ZAriS0.5r', :data361),
	(389, 389, 'fecea3cc-4cb6-465a-b482-d4e339f56a18', 1799178049840, 1, 'resource-waiter', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.6a', :data389),
	(362, 363, '75299ab7-0082-4821-b049-58e8f11b054e', 1799178047945, 4, 'cart-F81T7GYPJZ59', 'BookingMarkedNoShow', 'admin:configured', 'dHkG0ZAriS0.5s', :data362),
	(363, 363, '75299ab7-0082-4821-b049-58e8f11b054e', 1799178047945, 7, 'resource-sauna', 'HoldFinished', 'admin:configured', 'dHkG0ZAriS0.5s', :data363),
	(364, 365, '7169a2ad-94ef-4b6e-8f70-ecbb5338a39e', 1799178047948, 5, 'cart-F81T7GYPJZ59', 'BookingStepUndone', 'admin:configured', 'dHkG0ZAriS0.5t', :data364),
	(365, 365, '7169a2ad-94ef-4b6e-8f70-ecbb5338a39e', 1799178047948, 8, 'resource-sauna', 'HoldReopened', 'admin:configured', 'dHkG0ZAriS0.5t', :data365),
	(366, 367, 'a92df545-f98b-4a59-a9a7-f453edd0a3bd', 1799178047950, 6, 'cart-F81T7GYPJZ59', 'BookingMarkedNoShow', 'admin:configured', 'dHkG0ZAriS0.5u', :data366),
	(367, 367, 'a92df545-f98b-4a59-a9a7-f453edd0a3bd', 1799178047950, 9, 'resource-sauna', 'HoldFinished', 'admin:configured', 'dHkG0ZAriS0.5u', :data367),
	(368, 368, '5f4a4640-4abd-4321-9c92-ac3ec91cd125', 1799178047988, 1, 'guestlink-fe49c2ba4c83e5fb7396f462c55f8afb79b753616b704b7b8a16b58b0bc95990', 'GuestLinkIssued', 'system:mail', 'f99dfaf6-ac5c-473b-af27-8fb537e90a78', :data368),
	(369, 369, 'bd37cac7-f525-4f17-9969-ba2cd3857d3f', 1799178048108, 1, 'guestlink-10039d26507a0b7af72965605f7ea437f82084ddbe1948ee295cb67c209571ba', 'GuestLinkIssued', 'system:mail', 'ac090e17-8b2a-49fa-837b-76df8d05b13e', :data369),
	(370, 370, 'da1277f6-2ff8-4cce-b4cd-1a112ec585bf', 1799178048230, 1, 'guestlink-90e03acab561ecccc4ea5beca64b7bc8c942e4a555a80443b1a43e7d23dbdce8', 'GuestLinkIssued', 'system:mail', '723764d9-39a8-4e81-a59c-22c48c174ebb', :data370),
	(371, 371, '38cb5006-5426-46f7-9a1b-a5fa7fba8adc', 1799178048384, 1, 'resource-museum', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.5w', :data371),
	(372, 372, '610c5a47-478a-41c5-8353-f34649f32787', 1799178048389, 1, 'offering-museum', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.5x', :data372),
	(373, 374, '9d2ff605-fb0b-44e3-82ee-e39e3f54237b', 1799178048393, 1, 'cart-F81T14QEK73N', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.5y', :data373),
	(374, 374, '9d2ff605-fb0b-44e3-82ee-e39e3f54237b', 1799178048393, 2, 'resource-museum', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.5y', :data374),
	(375, 376, '5289d66e-f150-4dcb-915b-faa1f05b698b', 1799178048397, 2, 'cart-F81T14QEK73N', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.5z', :data375),
	(376, 376, '5289d66e-f150-4dcb-915b-faa1f05b698b', 1799178048397, 3, 'resource-museum', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.5z', :data376),
	(377, 378, 'c5f00602-4977-4544-809d-23fe997e79b8', 1799178048401, 3, 'cart-F81T14QEK73N', 'BookingResized', 'admin:configured', 'dHkG0ZAriS0.60', :data377),
	(378, 378, 'c5f00602-4977-4544-809d-23fe997e79b8', 1799178048401, 4, 'resource-museum', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.60', :data378),
	(379, 379, 'ffd1bd74-7367-4546-9b1f-ce284c008ef7', 1799178048407, 4, 'cart-F81T14QEK73N', 'TicketCheckedIn', 'admin:configured', 'dHkG0ZAriS0.61', :data379),
	(380, 380, '58cf1d32-c1e9-4aab-ae01-f7fd0b637fb5', 1799178048411, 5, 'cart-F81T14QEK73N', 'CheckInUndone', 'admin:configured', 'dHkG0ZAriS0.62', :data380),
	(381, 381, 'ddbc2136-502c-439f-8f80-4412f8911db5', 1799178048416, 6, 'cart-F81T14QEK73N', 'TicketCheckedIn', 'admin:configured', 'dHkG0ZAriS0.64', :data381),
	(382, 382, 'a1404432-cd43-49d2-946f-bd873ab81b11', 1799178048419, 7, 'cart-F81T14QEK73N', 'WrongEntryReported', 'admin:configured', 'dHkG0ZAriS0.65', :data382),
	(383, 383, '027a332d-fd33-43d5-840e-8d9a735b660f', 1799178048437, 8, 'cart-F81T14QEK73N', 'TicketsReplaced', 'admin:configured', 'dHkG0ZAriS0.66', :data383),
	(384, 384, '5003da1c-3d5c-42a8-8323-feaa5b8585b5', 1799178048924, 1, 'guestlink-4674d7d9aa171197100faa6214e49cbf40fd9f9fe7953e8d70e7a1e6928bc9e1', 'GuestLinkIssued', 'system:mail', 'bd096106-1a2c-4fd9-ac97-318cc687f32f', :data384),
	(385, 385, '4758b111-b4ab-4766-b714-34a1c1716dc0', 1799178049297, 1, 'guestlink-b0d6383e8d8bda832079f5ed90d8aef9271c2e6063bce529098ccf450829b2a5', 'GuestLinkIssued', 'system:mail', 'baa231b6-a5e9-4a76-8b79-5ca3e39f380b', :data385),
	(386, 386, 'df669b95-b65c-4a6f-be6e-b6500e3e3e3b', 1799178049673, 1, 'guestlink-9d251d6b3d5836d41e9aaadb762c0559bdfdaed99a4b155b4d7b6f17a122f803', 'GuestLinkIssued', 'system:mail', '289124b4-04a3-4af8-951d-299f6330aec8', :data386),
	(387, 387, '6ab508b5-1e6d-4262-b2da-812727cf0a76', 1799178049831, 1, 'resource-table', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.68', :data387),
	(388, 388, 'f2b7a0ba-6fc6-4b4c-8f05-5516491a75db', 1799178049835, 1, 'offering-table', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.69', :data388),
	(390, 391, 'bf866f13-7145-408c-901e-7ea17c5f28eb', 1799178049843, 1, 'cart-F81TANSRRTSD', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.6b', :data390),
	(391, 391, 'bf866f13-7145-408c-901e-7ea17c5f28eb', 1799178049843, 2, 'resource-table', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.6b', :data391),
	(392, 393, '7c49ea59-712b-41cb-afe6-ac4877228b81', 1799178049848, 1, 'waitlist-F81TBGT8VQWN', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.6c', :data392),
	(393, 393, '7c49ea59-712b-41cb-afe6-ac4877228b81', 1799178049848, 3, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6c', :data393),
	(394, 395, 'a08e3358-9d79-41ef-8893-c98df619d14f', 1799178049856, 1, 'waitlist-F81TNQHSZMC9', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.6d', :data394),
	(395, 395, 'a08e3358-9d79-41ef-8893-c98df619d14f', 1799178049856, 4, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6d', :data395),
	(396, 397, '6df623f1-c7d3-4319-ae50-ff9f7cb7efb9', 1799178049862, 1, 'waitlist-F81TY9ZQ2QH6', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.6f', :data396),
	(397, 397, '6df623f1-c7d3-4319-ae50-ff9f7cb7efb9', 1799178049862, 5, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6f', :data397),
	(398, 399, 'fae03ce4-3b8a-4527-83b5-d5b43a5ffd66', 1799178049866, 1, 'waitlist-F81T2XMQ4YDE', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.6g', :data398),
	(399, 399, 'fae03ce4-3b8a-4527-83b5-d5b43a5ffd66', 1799178049866, 6, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6g', :data399),
	(400, 401, '712dd558-21e0-4d9b-a1da-17c7bb79a521', 1799178049868, 2, 'waitlist-F81T2XMQ4YDE', 'EntryVoided', 'admin:configured', 'dHkG0ZAriS0.6h', :data400),
	(401, 401, '712dd558-21e0-4d9b-a1da-17c7bb79a521', 1799178049868, 7, 'resource-table', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.6h', :data401),
	(402, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 8, 'resource-table', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.6i', :data402),
	(403, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 2, 'waitlist-F81TBGT8VQWN', 'EntryRequeued', 'admin:configured', 'dHkG0ZAriS0.6i', :data403),
	(404, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 9, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6i', :data404),
	(405, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 2, 'resource-waiter', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6i', :data405),
	(406, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 10, 'resource-table', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.6i', :data406),
	(407, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 2, 'waitlist-F81TNQHSZMC9', 'EntryRequeued', 'admin:configured', 'dHkG0ZAriS0.6i', :data407),
	(408, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 11, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6i', :data408),
	(409, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 3, 'resource-waiter', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6i', :data409),
	(410, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 12, 'resource-table', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.6i', :data410),
	(411, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 2, 'waitlist-F81TY9ZQ2QH6', 'EntryRequeued', 'admin:configured', 'dHkG0ZAriS0.6i', :data411),
	(412, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 13, 'resource-table', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6i', :data412),
	(413, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 4, 'resource-waiter', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6i', :data413),
	(414, 414, '34809752-0e60-44ae-aaae-90c489271722', 1799178049871, 2, 'offering-table', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.6i', :data414),
	(415, 416, '7cdec70a-f7c6-468c-8e2d-b90afa215bc0', 1799178049889, 2, 'cart-F81TANSRRTSD', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.6j', :data415),
	(416, 416, '7cdec70a-f7c6-468c-8e2d-b90afa215bc0', 1799178049889, 14, 'resource-table', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.6j', :data416),
	(417, 420, '54d7932d-8f8d-49b8-a906-8c1033bb6de7', 1799178049918, 1, 'cart-F81TDK5K7686', 'BookingHeld', 'system:waitlist', '73777d51-4798-4877-8bb6-71ed815b634b', :data417),
	(418, 420, '54d7932d-8f8d-49b8-a906-8c1033bb6de7', 1799178049918, 15, 'resource-table', 'HoldPlaced', 'system:waitlist', '73777d51-4798-4877-8bb6-71ed815b634b', :data418),
	(419, 420, '54d7932d-8f8d-49b8-a906-8c1033bb6de7', 1799178049918, 5, 'resource-waiter', 'HoldPlaced', 'system:waitlist', '73777d51-4798-4877-8bb6-71ed815b634b', :data419),
	(420, 420, '54d7932d-8f8d-49b8-a906-8c1033bb6de7', 1799178049918, 3, 'waitlist-F81TBGT8VQWN', 'EntryOffered', 'system:waitlist', '73777d51-4798-4877-8bb6-71ed815b634b', :data420),
	(421, 426, 'df304847-03c5-4b15-84c2-3e7c81e08c69', 1799178049965, 2, 'cart-F81TDK5K7686', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.6m', :data421),
	(422, 426, 'df304847-03c5-4b15-84c2-3e7c81e08c69', 1799178049965, 16, 'resource-table', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.6m', :data422),
	(423, 426, 'df304847-03c5-4b15-84c2-3e7c81e08c69', 1799178049965, 6, 'resource-waiter', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.6m', :data423),
	(424, 426, 'df304847-03c5-4b15-84c2-3e7c81e08c69', 1799178049965, 4, 'waitlist-F81TBGT8VQWN', 'EntryPromoted', 'admin:configured', 'dHkG0ZAriS0.6m', :data434),
	(425, 426, 'df304847-03c5-4b15-84c2-3e7c81e08c69', 1799178049965, 17, 'resource-table', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.6m', :data425),
	(426, 426, 'df304847-03c5-4b15-84c2-3e7c81e08c69', 1799178049965, 7, 'resource-waiter', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.6m', :data426),
	(427, 427, '526e806c-6c7b-40b2-acf6-18a722bf544c', 1799178049970, 1, 'resource-berth', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.6n', :data427),
	(428, 428, 'd717b47e-63cf-48d9-874f-724496045394', 1799178049975, 1, 'offering-berth', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.6o', :data428),
	(429, 430, 'f07a3128-da3f-4d17-85ae-21386f0481b1', 1799178049979, 1, 'cart-F81TF18P3T6G', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.6q', :data429),
	(430, 430, 'f07a3128-da3f-4d17-85ae-21386f0481b1', 1799178049979, 2, 'resource-berth', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.6q', :data430),
	(431, 432, '824a55ac-e779-4e66-9c40-b9cd5a285215', 1799178049981, 2, 'cart-F81TF18P3T6G', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.6r', :data431),
	(432, 432, '824a55ac-e779-4e66-9c40-b9cd5a285215', 1799178049981, 3, 'resource-berth', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.6r', :data432),
	(433, 433, '331417a9-d2eb-469d-b349-8863483f08c7', 1799178049983, 4, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.6s', :data433),
	(434, 436, '42022fb2-f114-44cf-a70a-9b7d2ad921b8', 1799185250003, 3, 'waitlist-F81TY9ZQ2QH6', 'EntryExpired', 'system:waitlist', 'f20055e3-3d6e-41a2-9ee5-c4e871f96b56', :data448),
	(435, 436, '42022fb2-f114-44cf-a70a-9b7d2ad921b8', 1799185250003, 18, 'resource-table', 'QueueLeft', 'system:waitlist', 'f20055e3-3d6e-41a2-9ee5-c4e871f96b56', :data435),
	(436, 436, '42022fb2-f114-44cf-a70a-9b7d2ad921b8', 1799185250003, 8, 'resource-waiter', 'QueueLeft', 'system:waitlist', 'f20055e3-3d6e-41a2-9ee5-c4e871f96b56', :data436),
	(437, 437, '5c1a1ea4-c567-4237-8392-d3b9e44d7e6a', 1799185250010, 1, 'guestlink-e8672e3a06264533397c50d5685b0a36994e5252cc61fe4e9b26116cd3e0576e', 'GuestLinkIssued', 'system:mail', '0c60fb90-a8c5-4817-bfff-81859236d27a', :data437),
	(438, 439, '13d1d3aa-876a-433e-aca7-66ababed79ea', 1799185250154, 1, 'waitlist-F81TERBQHJK6', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.6u', :data438),
	(439, 439, '13d1d3aa-876a-433e-aca7-66ababed79ea', 1799185250154, 4, 'resource-berth', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.6u', :data439),
	(440, 440, '4e79e8d2-e075-4413-b3d1-a00615e3e634', 1799185250176, 2, 'waitlist-F81TERBQHJK6', 'RenewalInvited', 'system:waitlist', 'ce2be391-004e-4eed-ac8c-11f2c48c71a9', :data440),
	(441, 441, 'e514a69b-0b57-4b0d-bd38-83c293e201dc', 1799185250196, 1, 'guestlink-16f10c3576a11ed65d84c496aea02fe68edf4c80c11972b3e3bdd7c023e31e8c', 'GuestLinkIssued', 'system:mail', 'cd5bc2d6-eef3-470e-96b8-835e2473a98d', :data441),
	(442, 443, '8168876b-98f2-4e37-9587-56da636d6f5a', 1799185250338, 3, 'cart-F81TF18P3T6G', 'BookingMoved', 'admin:configured', 'dHkG0ZAriS0.6w', :data442),
	(443, 443, '8168876b-98f2-4e37-9587-56da636d6f5a', 1799185250338, 5, 'resource-berth', 'HoldMoved', 'admin:configured', 'dHkG0ZAriS0.6w', :data443),
	(444, 444, '1f5b6192-386e-41d9-bd10-245118c0c5b7', 1799185250368, 3, 'waitlist-F81TERBQHJK6', 'OccupantChanged', 'system:waitlist', '4050d780-8399-4036-ae5f-e04148fe9a60', :data444),
	(445, 445, '47d66ed4-304b-4e10-9565-0f6c69c1f606', 1799185250377, 1, 'guestlink-5e0e81c2fc80fa6d4c05017eff1742adb937fbcde54365dba6cd44984e4a14d5', 'GuestLinkIssued', 'system:mail', 'a9945664-a1bf-4770-bc58-2de8d3168c7e', :data445),
	(446, 447, 'd6892e83-061f-4a77-9a95-da515d5857ca', 1799185250528, 4, 'cart-F81TF18P3T6G', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.6y', :data446),
	(447, 447, 'd6892e83-061f-4a77-9a95-da515d5857ca', 1799185250528, 6, 'resource-berth', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.6y', :data447),
	(448, 451, '4381ec20-7c1f-40d1-b53b-7c547348af7a', 1799185250553, 4, 'waitlist-F81TERBQHJK6', 'OccupantLeft', 'system:waitlist', 'b8d7822a-8877-430f-b4b7-02bd790e12c1', :data507),
	(449, 451, '4381ec20-7c1f-40d1-b53b-7c547348af7a', 1799185250553, 1, 'cart-F81T2T09H895', 'BookingHeld', 'system:waitlist', 'b8d7822a-8877-430f-b4b7-02bd790e12c1', :data449),
	(450, 451, '4381ec20-7c1f-40d1-b53b-7c547348af7a', 1799185250553, 7, 'resource-berth', 'HoldPlaced', 'system:waitlist', 'b8d7822a-8877-430f-b4b7-02bd790e12c1', :data450),
	(451, 451, '4381ec20-7c1f-40d1-b53b-7c547348af7a', 1799185250553, 5, 'waitlist-F81TERBQHJK6', 'EntryOffered', 'system:waitlist', 'b8d7822a-8877-430f-b4b7-02bd790e12c1', :data451),
	(452, 455, '2f2748d6-7c04-41d9-872c-55e980c1be8d', 1799185250745, 6, 'waitlist-F81TERBQHJK6', 'EntryVoided', 'admin:configured', 'dHkG0ZAriS0.70', :data452),
	(454, 455, '2f2748d6-7c04-41d9-872c-55e980c1be8d', 1799185250745, 2, 'cart-F81T2T09H895', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.70', :data454),
	(455, 455, '2f2748d6-7c04-41d9-872c-55e980c1be8d', 1799185250745, 9, 'resource-berth', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.70', :data455),
	(456, 456, '127f16f8-0c76-43d6-8f0f-22eb135d3cc1', 1799185250748, 10, 'resource-berth', 'ResourceListingChanged', 'admin:configured', 'dHkG0ZAriS0.71', :data456),
	(457, 457, '27152080-3c0f-48a3-b203-4cfe082ba3b5', 1799185250804, 1, 'customer-sailor', 'CustomerSaved', 'admin:configured', 'dHkG0ZAriS0.73', :data457),
	(458, 458, 'f87e4ea6-f278-4592-9b63-4b39551d7ea6', 1799185250809, 1, 'resource-mooring', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.74', :data458),
	(459, 459, '3f579bfb-3dd5-453e-8534-001643cb431c', 1799185250813, 1, 'offering-mooring', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.75', :data459),
	(460, 461, 'f7205899-5ef2-41b6-8052-5e23b0ee95b9', 1799185250816, 1, 'cart-F81TDQ7MTCQ4', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.76', :data460),
	(461, 461, 'f7205899-5ef2-41b6-8052-5e23b0ee95b9', 1799185250816, 2, 'resource-mooring', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.76', :data461),
	(462, 463, 'e9e20851-5b7c-43a4-a806-9babe1c48562', 1799185250819, 2, 'cart-F81TDQ7MTCQ4', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.77', :data462),
	(463, 463, 'e9e20851-5b7c-43a4-a806-9babe1c48562', 1799185250819, 3, 'resource-mooring', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.77', :data463),
	(464, 465, '9db69922-2987-42aa-98f6-d9a32eb7a32d', 1799185250822, 1, 'waitlist-F81T6N6Z8SZX', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.78', :data464),
	(465, 465, '9db69922-2987-42aa-98f6-d9a32eb7a32d', 1799185250822, 4, 'resource-mooring', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.78', :data465),
	(466, 466, '85a7993f-7491-405f-bf6e-3d15fdcff983', 1799185250859, 1, 'guestlink-2fdda442d843381eb739d0ed02d559f6b5b8e462577cc07fd6c4b54120f82eef', 'GuestLinkIssued', 'system:mail', '25872e3d-c4ee-49ac-ba72-f9880558aba0', :data466),
	(467, 467, '39a342bf-2528-4227-b720-e54037cf91a0', 1799185250862, 1, 'guestlink-7ab61f7e7f650f55c227128f754dbb42cb2faba666a2fb179d8977e41dd768d5', 'EntryLinkIssued', 'system:mail', 'f9cc1d92-65e3-4751-84c5-21215eb00e88', :data467),
	(468, 468, 'bdc0172e-b386-409a-ba70-8ba33445bc23', 1799185250928, 1, 'guestlink-45c7bbb937fe6b774d8f54c20a00f73c44bf90aec8239362bbed5ca73d355e10', 'GuestLinkIssued', 'system:mail', 'ad6affda-e1ac-4f71-8024-178936e8869c', :data468),
	(469, 469, 'f1a49f69-b3fc-4636-8cee-e20d65c82d77', 1799185251054, 1, 'guestlink-af78ad26715acc6c1d0a3d2a2e64589671353f79cc2b5a9c1c5ceb890b942a83', 'GuestLinkIssued', 'system:mail', '86efd124-011a-4f00-b3ee-554e46fbb8c2', :data469),
	(470, 470, '98e724bc-94d8-4153-aada-c32fc47e208d', 1799185251180, 1, 'guestlink-67bd0a37c0cee83cfdaf4d50a55111f74c2d7dff774e86f4c52919393ba4818e', 'GuestLinkIssued', 'system:mail', 'b62acc01-8dac-41f5-9fb2-2528a17a7fc3', :data470),
	(471, 472, '3677f691-d319-4c6f-8f98-a6b910182082', 1799185251329, 2, 'waitlist-F81T6N6Z8SZX', 'EntryVoided', 'admin:configured', 'dHkG0ZAriS0.7a', :data471),
	(472, 472, '3677f691-d319-4c6f-8f98-a6b910182082', 1799185251329, 5, 'resource-mooring', 'QueueLeft', 'admin:configured', 'dHkG0ZAriS0.7a', :data472),
	(473, 474, '6dc13da8-ceaf-459d-a1e8-4517881f0daa', 1799185251335, 1, 'cart-F81TJ966HB0J', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.7c', :data473),
	(474, 474, '6dc13da8-ceaf-459d-a1e8-4517881f0daa', 1799185251335, 6, 'resource-mooring', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.7c', :data474),
	(475, 476, '62f55380-9075-4e87-9a51-5cf641307465', 1799185251338, 2, 'cart-F81TJ966HB0J', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.7d', :data475),
	(476, 476, '62f55380-9075-4e87-9a51-5cf641307465', 1799185251338, 7, 'resource-mooring', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.7d', :data476),
	(477, 478, 'a815f1e5-1ba2-4c66-8865-0d640708c7af', 1799185251355, 1, 'waitlist-F81TXZKJ0G7A', 'EntryJoined', 'admin:configured', 'dHkG0ZAriS0.7f', :data477),
	(478, 478, 'a815f1e5-1ba2-4c66-8865-0d640708c7af', 1799185251355, 8, 'resource-mooring', 'QueueJoined', 'admin:configured', 'dHkG0ZAriS0.7f', :data478),
	(479, 479, '2c63c42a-43cf-4161-8e67-afda63866b61', 1799185251379, 2, 'waitlist-F81TXZKJ0G7A', 'RenewalInvited', 'system:waitlist', '6a075217-c300-4ad8-836b-8685fa8ca471', :data479),
	(480, 480, '19e7e046-7e4f-4338-aa0b-db38122074be', 1799185251388, 1, 'guestlink-1835605c1f2fc8f9ae2d124bbe43f1e0de0740ac04fb001fd621aacaeea211a1', 'GuestLinkIssued', 'system:mail', '43632b03-0408-49bf-84a2-bff5913a6e62', :data480),
	(511, 511, '07131450-f13a-4e12-8305-aebfd5ea158f', 1799185251955, 8, 'bulk-F81TXWEYADG5', 'BulkActionFinished', 'admin:configured', '946baab2-d51e-47fb-96fb-b3a2cc1658fe', :data508),
	(481, 481, '656c7210-62ae-45ac-bd57-26bbefa12612', 1799185251400, 1, 'guestlink-66a09cf879cf9cb2e03c9a0cbc761ac153095a5352ea86e1f0913fa1874f8a6d', 'GuestLinkIssued', 'system:mail', '23eac66f-e371-48d9-8cd5-4ce25d5a0b1d', :data481),
	(482, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 1, 'cart-F81TBTDVH60K', 'BookingHeld', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data482),
	(483, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 9, 'resource-mooring', 'HoldPlaced', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data483),
	(484, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 3, 'cart-F81TJ966HB0J', 'RenewalHeld', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data484),
	(485, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 2, 'cart-F81TBTDVH60K', 'BookingExtended', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data485),
	(486, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 10, 'resource-mooring', 'HoldExtended', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data486),
	(487, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 3, 'cart-F81TBTDVH60K', 'PaymentRequested', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data487),
	(488, 488, '0566dc3e-16ca-4df1-9aa5-3d37be14c83d', 1799185251553, 4, 'cart-F81TBTDVH60K', 'PaymentOpenedByLink', 'guest:F81TJ966HB0J-1', 'dHkG0ZAriS0.7i', :data488),
	(489, 489, 'f07744f0-fb58-4e0e-a44e-2f63713b8908', 1799185251559, 5, 'cart-F81TBTDVH60K', 'PaymentOpened', 'system:stripe', 'a19576fb-baad-4746-8a2b-ef5a35766ee7', :data489),
	(490, 494, 'c233997f-3e71-4ad6-a703-f2bbb5b84880', 1799185251563, 6, 'cart-F81TBTDVH60K', 'PaymentReceived', 'system:stripe', '2d66aeee-7927-480b-984a-cd22c30ae28b', :data490),
	(491, 494, 'c233997f-3e71-4ad6-a703-f2bbb5b84880', 1799185251563, 7, 'cart-F81TBTDVH60K', 'BookingConfirmed', 'system:stripe', '2d66aeee-7927-480b-984a-cd22c30ae28b', :data491),
	(492, 494, 'c233997f-3e71-4ad6-a703-f2bbb5b84880', 1799185251563, 11, 'resource-mooring', 'HoldConfirmed', 'system:stripe', '2d66aeee-7927-480b-984a-cd22c30ae28b', :data492),
	(493, 494, 'c233997f-3e71-4ad6-a703-f2bbb5b84880', 1799185251563, 3, 'waitlist-F81TXZKJ0G7A', 'EntryVoided', 'system:stripe', '2d66aeee-7927-480b-984a-cd22c30ae28b', :data493),
	(494, 494, 'c233997f-3e71-4ad6-a703-f2bbb5b84880', 1799185251563, 12, 'resource-mooring', 'QueueLeft', 'system:stripe', '2d66aeee-7927-480b-984a-cd22c30ae28b', :data494),
	(495, 495, '3a8c84a6-5401-4204-8654-9513aacaea83', 1799185251589, 1, 'guestlink-45c9a7d72fa66fb870abdc020a3fd95d8cb17518e90e5cd38ea81bf4221769aa', 'GuestLinkIssued', 'system:mail', '5c2a7894-d5d6-4c4c-beb6-245ed4080fa0', :data495),
	(496, 496, '5e11ef5f-c368-4716-baf4-f45ee142d28c', 1799185251731, 1, 'resource-pitch', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.7m', :data496),
	(497, 497, '7506e61f-104a-42f8-a949-dcb73d69865c', 1799185251737, 1, 'offering-pitch', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.7n', :data497),
	(498, 499, '034e40cb-bd20-43e4-b6b2-712d5dc5ca6c', 1799185251739, 1, 'cart-F81TBNRZKJ3Z', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.7o', :data498),
	(499, 499, '034e40cb-bd20-43e4-b6b2-712d5dc5ca6c', 1799185251739, 2, 'resource-pitch', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.7o', :data499),
	(500, 501, 'fa6a4e72-1761-4c61-9873-7729584bb989', 1799185251742, 2, 'cart-F81TBNRZKJ3Z', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.7p', :data500),
	(501, 501, 'fa6a4e72-1761-4c61-9873-7729584bb989', 1799185251742, 3, 'resource-pitch', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.7p', :data501),
	(502, 503, '694ddcd4-82cb-4ac8-9ada-e77549b30521', 1799185251760, 4, 'resource-pitch', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.7q', :data502),
	(503, 503, '694ddcd4-82cb-4ac8-9ada-e77549b30521', 1799185251760, 1, 'bulk-F81TXWEYADG5', 'BulkActionRequested', 'admin:configured', 'dHkG0ZAriS0.7q', :data503),
	(504, 504, 'bfc1bd3e-7263-4b29-a068-0e34bb239623', 1799185251788, 1, 'guestlink-94f16540399d8dc39a6ae5d79e4ce33171dfeeb622eb005185d1f1627fb1aebf', 'GuestLinkIssued', 'system:mail', 'dd54811b-09a6-4e14-8448-3a8a48adef37', :data504),
	(505, 505, 'c887c8fd-44b7-4e57-837b-6e11cb31dda8', 1799185251801, 2, 'bulk-F81TXWEYADG5', 'BulkActionListed', 'admin:configured', '995c38fd-6e5d-4c9d-b70b-3155cc56aa7c', :data505),
	(506, 507, '498214f2-5892-4d68-9e36-9181c00a18fb', 1799185251803, 3, 'bulk-F81TXWEYADG5', 'BulkActionAdvanced', 'admin:configured', '6786c6ae-d999-410e-be8a-eed616738d5c', :data506),
	(507, 507, '498214f2-5892-4d68-9e36-9181c00a18fb', 1799185251803, 4, 'bulk-F81TXWEYADG5', 'BulkActionFinished', 'admin:configured', '6786c6ae-d999-410e-be8a-eed616738d5c', :data511),
	(508, 509, '18b19b18-02cc-4c92-8352-662539f43021', 1799185251926, 5, 'bulk-F81TXWEYADG5', 'BulkActionRetried', 'admin:configured', 'dHkG0ZAriS0.7s', :data512),
	(509, 509, '18b19b18-02cc-4c92-8352-662539f43021', 1799185251926, 6, 'bulk-F81TXWEYADG5', 'BulkActionListed', 'admin:configured', 'dHkG0ZAriS0.7s', :data509),
	(510, 511, '07131450-f13a-4e12-8305-aebfd5ea158f', 1799185251955, 7, 'bulk-F81TXWEYADG5', 'BulkActionAdvanced', 'admin:configured', '946baab2-d51e-47fb-96fb-b3a2cc1658fe', :data510),
	(512, 512, 'd088b730-9afd-459a-a344-b2910e94907d', 1799185251989, 9, 'bulk-F81TXWEYADG5', 'BulkActionDismissed', 'admin:configured', 'dHkG0ZAriS0.7u', :data516),
	(513, 513, '171065f9-b7ee-4501-b58a-508fa724a7be', 1799185252000, 1, 'bulk-F81T1SVKDKW9', 'BulkActionRequested', 'admin:configured', 'dHkG0ZAriS0.7v', :data513),
	(514, 514, '4f3dcfc8-395f-43e1-9710-7ee5759434fb', 1799185252024, 2, 'bulk-F81T1SVKDKW9', 'BulkActionListed', 'admin:configured', '7f4de0a2-e0b9-4451-9768-94b6b277e328', :data514),
	(515, 516, '9cb31355-8e40-421e-b32b-f5ed02956819', 1799185252026, 3, 'bulk-F81T1SVKDKW9', 'BulkActionAdvanced', 'admin:configured', 'ce688c56-6aa7-407c-8c2d-6867f85025bd', :data515),
	(516, 516, '9cb31355-8e40-421e-b32b-f5ed02956819', 1799185252026, 4, 'bulk-F81T1SVKDKW9', 'BulkActionFinished', 'admin:configured', 'ce688c56-6aa7-407c-8c2d-6867f85025bd', :data533),
	(517, 517, 'b115b255-722d-471a-9752-7f87937af520', 1799185252182, 1, 'bulk-F81TMTRZ82T5', 'BulkActionRequested', 'admin:configured', 'dHkG0ZAriS0.7x', :data517),
	(518, 518, 'a508b4f4-d975-4531-9ad3-8ee438c0c72a', 1799185252187, 1, 'resource-matinee', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.7y', :data518),
	(519, 519, '57004dfb-c310-4193-85e2-7d82a88abe65', 1799185252191, 1, 'offering-matinee', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.7z', :data519),
	(520, 522, '9f3cb066-ddbe-4153-8e26-a9ccc210f59a', 1799185252195, 1, 'cart-F81TJW98VPFY', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.80', :data520),
	(521, 522, '9f3cb066-ddbe-4153-8e26-a9ccc210f59a', 1799185252195, 2, 'resource-matinee', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.80', :data521),
	(522, 522, '9f3cb066-ddbe-4153-8e26-a9ccc210f59a', 1799185252195, 1, 'slots-matinee', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.80', :data522),
	(523, 525, '01f2153b-d97e-4191-a658-fe6f434417f5', 1799185252197, 2, 'cart-F81TJW98VPFY', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.81', :data523),
	(524, 525, '01f2153b-d97e-4191-a658-fe6f434417f5', 1799185252197, 3, 'resource-matinee', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.81', :data524),
	(525, 525, '01f2153b-d97e-4191-a658-fe6f434417f5', 1799185252197, 2, 'slots-matinee', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.81', :data525),
	(526, 527, 'e2cfb018-54fc-45a8-8bae-5c4682c79ca2', 1799185252216, 2, 'offering-matinee', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.82', :data526),
	(527, 527, 'e2cfb018-54fc-45a8-8bae-5c4682c79ca2', 1799185252216, 1, 'bulk-F81TW8EJ6QFD', 'BulkActionRequested', 'admin:configured', 'dHkG0ZAriS0.82', :data527),
	(528, 528, 'be943df3-0a95-481a-9f90-1e2c3f9ba093', 1799185252240, 2, 'bulk-F81TMTRZ82T5', 'BulkActionListed', 'admin:configured', '2cde3045-9e22-47ca-afb2-435bd6fdef89', :data528),
	(529, 529, '29b6b248-d625-4dd2-8320-af1480d76510', 1799185252246, 1, 'guestlink-bcb9caad74c55006cf3219db594c71b70fdd949fae440a4c3553c6facc398396', 'GuestLinkIssued', 'system:mail', '12fe191c-9b11-4939-bd2e-57a15cd06224', :data529),
	(530, 533, '7e4a5f41-717e-4899-8bd2-e4b0172f2f59', 1799185252257, 3, 'cart-F81TBNRZKJ3Z', 'BookingCancelled', 'admin:configured', '6e4f4304-5e6d-4d9e-b8d8-72c066353f9c', :data530),
	(531, 533, '7e4a5f41-717e-4899-8bd2-e4b0172f2f59', 1799185252257, 5, 'resource-pitch', 'HoldReleased', 'admin:configured', '6e4f4304-5e6d-4d9e-b8d8-72c066353f9c', :data531),
	(532, 533, '7e4a5f41-717e-4899-8bd2-e4b0172f2f59', 1799185252257, 3, 'bulk-F81TMTRZ82T5', 'BulkActionAdvanced', 'admin:configured', '6e4f4304-5e6d-4d9e-b8d8-72c066353f9c', :data532),
	(533, 533, '7e4a5f41-717e-4899-8bd2-e4b0172f2f59', 1799185252257, 4, 'bulk-F81TMTRZ82T5', 'BulkActionFinished', 'admin:configured', '6e4f4304-5e6d-4d9e-b8d8-72c066353f9c', :data540),
	(534, 534, 'e1bd4b66-ec6a-4e47-a43c-d5b019413be0', 1799185252266, 2, 'bulk-F81TW8EJ6QFD', 'BulkActionListed', 'admin:configured', 'c376bbfc-8883-498f-be31-4e070af9bb94', :data534),
	(535, 540, 'f771533f-8bd9-425d-bba9-42a376fd4f54', 1799185252268, 3, 'cart-F81TJW98VPFY', 'BookingMoved', 'admin:configured', 'c9e87988-d875-4e00-8701-0b758ab12a28', :data535),
	(536, 540, 'f771533f-8bd9-425d-bba9-42a376fd4f54', 1799185252268, 4, 'resource-matinee', 'HoldMoved', 'admin:configured', 'c9e87988-d875-4e00-8701-0b758ab12a28', :data536),
	(537, 540, 'f771533f-8bd9-425d-bba9-42a376fd4f54', 1799185252268, 3, 'slots-matinee', 'HoldMoved', 'admin:configured', 'c9e87988-d875-4e00-8701-0b758ab12a28', :data537),
	(538, 540, 'f771533f-8bd9-425d-bba9-42a376fd4f54', 1799185252268, 3, 'bulk-F81TW8EJ6QFD', 'BulkActionAdvanced', 'admin:configured', 'c9e87988-d875-4e00-8701-0b758ab12a28', :data538),
	(539, 540, 'f771533f-8bd9-425d-bba9-42a376fd4f54', 1799185252268, 3, 'offering-matinee', 'OfferingDefined', 'admin:configured', 'c9e87988-d875-4e00-8701-0b758ab12a28', :data539),
	(540, 540, 'f771533f-8bd9-425d-bba9-42a376fd4f54', 1799185252268, 4, 'bulk-F81TW8EJ6QFD', 'BulkActionFinished', 'admin:configured', 'c9e87988-d875-4e00-8701-0b758ab12a28', :data553),
	(541, 541, 'd22eb86c-82ae-4b51-8820-f7fdfe10e000', 1799185252366, 1, 'guestlink-9be89c6a747d7106d6a1c4d1cc979ea16d22437e729ede956ed5ce1393149e05', 'GuestLinkIssued', 'system:mail', '75c7975f-65a8-4905-ae9f-e5ba5a10a3e9', :data541),
	(542, 542, '89d16e92-c16a-44ba-b695-f0981678a9b0', 1799185252516, 10, 'resource-sauna', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.84', :data542),
	(543, 543, 'b6c0c7b7-f6af-4c5b-92d1-ef3ca90aadc6', 1799185252520, 2, 'offering-sauna', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.85', :data543),
	(544, 546, 'cd451f4f-ca6c-4629-9e3b-4f69d3c52e8e', 1799185252530, 1, 'cart-F81TXES4WNJA', 'BookingHeld', 'visitor', 'dHkG0ZAriS0.86', :data544),
	(545, 546, 'cd451f4f-ca6c-4629-9e3b-4f69d3c52e8e', 1799185252530, 11, 'resource-sauna', 'HoldPlaced', 'visitor', 'dHkG0ZAriS0.86', :data545),
	(546, 546, 'cd451f4f-ca6c-4629-9e3b-4f69d3c52e8e', 1799185252530, 1, 'network-f6a7', 'NetworkTook', 'visitor', 'dHkG0ZAriS0.86', :data546),
	(547, 547, '52fbec35-24b8-459c-a6da-da5ae5e2f33f', 1799185252554, 1, 'customer-F81T612N3PGG', 'CustomerSaved', 'visitor', 'dHkG0ZAriS0.87', :data547),
	(548, 551, '00d17506-3cf0-4d3b-a3e4-505e89eb5883', 1799185252555, 2, 'cart-F81TXES4WNJA', 'BookingTransferred', 'visitor', 'dHkG0ZAriS0.87', :data548),
	(549, 551, '00d17506-3cf0-4d3b-a3e4-505e89eb5883', 1799185252555, 3, 'cart-F81TXES4WNJA', 'BookingExtended', 'visitor', 'dHkG0ZAriS0.87', :data549),
	(550, 551, '00d17506-3cf0-4d3b-a3e4-505e89eb5883', 1799185252555, 12, 'resource-sauna', 'HoldExtended', 'visitor', 'dHkG0ZAriS0.87', :data550),
	(551, 551, '00d17506-3cf0-4d3b-a3e4-505e89eb5883', 1799185252555, 4, 'cart-F81TXES4WNJA', 'PaymentRequested', 'visitor', 'dHkG0ZAriS0.87', :data551),
	(552, 552, '04cd6d7f-72ed-4a76-acfc-750ca35bf2d5', 1799185252560, 5, 'cart-F81TXES4WNJA', 'PaymentOpened', 'system:stripe', '5da19e92-b3b8-4914-8231-a1be752fefb8', :data552),
	(553, 554, '4e0148fe-3341-4d7f-b6e8-8a2acadd6d36', 1799185252565, 2, 'network-f6a7', 'NetworkCardFailed', 'system:stripe', 'b1dec6cf-9a0d-4cd3-a9c8-3425a3218685', '{}'),
	(554, 554, '4e0148fe-3341-4d7f-b6e8-8a2acadd6d36', 1799185252565, 6, 'cart-F81TXES4WNJA', 'PaymentAttemptFailed', 'system:stripe', 'b1dec6cf-9a0d-4cd3-a9c8-3425a3218685', :data554),
	(555, 557, '90ba641f-185b-4022-b8b8-d9441212f4a5', 1799185252569, 7, 'cart-F81TXES4WNJA', 'PaymentReceived', 'system:stripe', 'a2d61aef-6191-4a09-9abd-d28c6c85b09a', :data555),
	(556, 557, '90ba641f-185b-4022-b8b8-d9441212f4a5', 1799185252569, 8, 'cart-F81TXES4WNJA', 'BookingConfirmed', 'system:stripe', 'a2d61aef-6191-4a09-9abd-d28c6c85b09a', :data556),
	(557, 557, '90ba641f-185b-4022-b8b8-d9441212f4a5', 1799185252569, 13, 'resource-sauna', 'HoldConfirmed', 'system:stripe', 'a2d61aef-6191-4a09-9abd-d28c6c85b09a', :data557),
	(558, 558, '0effb66b-3304-40bd-8b65-734663b2a2e2', 1799185252599, 1, 'guestlink-cb411c33177140c053b11a408a73c63befb118870061296905be274d7e02304c', 'GuestLinkIssued', 'system:mail', '7f2a0a84-6783-4d6d-9aea-465cb3c6bdd8', :data558),
	(559, 562, '130faabe-6142-46ef-89e3-c4bbcf9a7409', 1799185252735, 1, 'cart-F81TYPX4GB8K', 'BookingHeld', 'visitor', 'dHkG0ZAriS0.8c', :data559),
	(560, 562, '130faabe-6142-46ef-89e3-c4bbcf9a7409', 1799185252735, 14, 'resource-sauna', 'HoldPlaced', 'visitor', 'dHkG0ZAriS0.8c', :data560),
	(561, 562, '130faabe-6142-46ef-89e3-c4bbcf9a7409', 1799185252735, 3, 'network-f6a7', 'NetworkSettled', 'visitor', 'dHkG0ZAriS0.8c', :data561),
	(562, 562, '130faabe-6142-46ef-89e3-c4bbcf9a7409', 1799185252735, 4, 'network-f6a7', 'NetworkTook', 'visitor', 'dHkG0ZAriS0.8c', :data562),
	(563, 564, '44d692fd-30a9-49d1-8aa3-179abbe07336', 1799185252739, 2, 'cart-F81TYPX4GB8K', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.8d', :data563),
	(564, 564, '44d692fd-30a9-49d1-8aa3-179abbe07336', 1799185252739, 15, 'resource-sauna', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.8d', :data564),
	(565, 565, '61fef523-05bb-4d18-88e1-eb9f37cbd0a0', 1799185252783, 1, 'settings-business', 'SettingsChanged', 'admin:configured', 'dHkG0ZAriS0.8f', :data565),
	(566, 566, '787e4764-e4ec-479b-baec-e0d47e7a796b', 1799185252787, 1, 'resource-cabin', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.8g', :data566),
	(567, 567, 'baf48ffb-66f0-4c62-8731-be2a5a205084', 1799185252791, 1, 'offering-cabin', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.8h', :data567),
	(568, 570, '79b6634c-32c9-451e-aabd-04821666a6e0', 1799185252795, 4, 'customer-reader', 'CustomerStartedCheckout', 'admin:configured', 'dHkG0ZAriS0.8j', :data568),
	(569, 570, '79b6634c-32c9-451e-aabd-04821666a6e0', 1799185252795, 1, 'cart-F81T6JJ06HX0', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.8j', :data569),
	(570, 570, '79b6634c-32c9-451e-aabd-04821666a6e0', 1799185252795, 2, 'resource-cabin', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.8j', :data570),
	(571, 573, 'd9a78793-88f8-484b-8a10-b11c6c88c0e7', 1799185252798, 2, 'cart-F81T6JJ06HX0', 'BookingExtended', 'admin:configured', 'dHkG0ZAriS0.8k', :data571),
	(572, 573, 'd9a78793-88f8-484b-8a10-b11c6c88c0e7', 1799185252798, 3, 'resource-cabin', 'HoldExtended', 'admin:configured', 'dHkG0ZAriS0.8k', :data572),
	(573, 573, 'd9a78793-88f8-484b-8a10-b11c6c88c0e7', 1799185252798, 3, 'cart-F81T6JJ06HX0', 'PaymentRequested', 'admin:configured', 'dHkG0ZAriS0.8k', :data573),
	(574, 574, 'e193086b-2eab-4664-bdcb-0b66f3bca15d', 1799185252803, 4, 'cart-F81T6JJ06HX0', 'PaymentOpened', 'system:stripe', 'cb775032-492f-4fc6-b2cb-7470845bb276', :data574),
	(575, 577, 'b9540241-b778-449b-8117-26b7b6587c0b', 1799185252807, 5, 'cart-F81T6JJ06HX0', 'PaymentReceived', 'system:stripe', '851a1761-73c2-4440-931f-0c199d82ecb3', :data575),
	(576, 577, 'b9540241-b778-449b-8117-26b7b6587c0b', 1799185252807, 6, 'cart-F81T6JJ06HX0', 'BookingConfirmed', 'system:stripe', '851a1761-73c2-4440-931f-0c199d82ecb3', :data576),
	(577, 577, 'b9540241-b778-449b-8117-26b7b6587c0b', 1799185252807, 4, 'resource-cabin', 'HoldConfirmed', 'system:stripe', '851a1761-73c2-4440-931f-0c199d82ecb3', :data577),
	(578, 580, 'ef63a08d-7c7d-422e-83c1-05f9e3115756', 1799185252810, 5, 'customer-reader', 'CustomerStartedCheckout', 'admin:configured', 'dHkG0ZAriS0.8n', :data578),
	(579, 580, 'ef63a08d-7c7d-422e-83c1-05f9e3115756', 1799185252810, 1, 'cart-F81TAWH1VTM9', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.8n', :data579),
	(580, 580, 'ef63a08d-7c7d-422e-83c1-05f9e3115756', 1799185252810, 15, 'resource-court', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.8n', :data580),
	(581, 583, 'd8f639e7-c48b-4b75-86ae-1a794877d228', 1799185252815, 2, 'cart-F81TAWH1VTM9', 'BookingExtended', 'storefront:F81THF6767EP', 'dHkG0ZAriS0.8o', :data581),
	(582, 583, 'd8f639e7-c48b-4b75-86ae-1a794877d228', 1799185252815, 16, 'resource-court', 'HoldExtended', 'storefront:F81THF6767EP', 'dHkG0ZAriS0.8o', :data582),
	(583, 583, 'd8f639e7-c48b-4b75-86ae-1a794877d228', 1799185252815, 3, 'cart-F81TAWH1VTM9', 'PaymentRequested', 'storefront:F81THF6767EP', 'dHkG0ZAriS0.8o', :data583),
	(584, 584, 'a0cea661-51f2-4064-98ae-cde901a93a0f', 1799185252818, 4, 'cart-F81TAWH1VTM9', 'PaymentOpened', 'system:stripe', '3afc3af8-78b5-4ef7-841f-29c91ddcd622', :data584),
	(585, 585, '123da3e9-5459-4e06-b631-1176c4b8181b', 1799185252821, 5, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.8q', :data585),
	(586, 586, '498ab2c1-fb22-431d-bbbc-d5dc70cd6881', 1799228452856, 1, 'guestlink-506e578d4d3c8c62e2cfbc06aa2dff97956c2c4c32d324be25f03d15d5047620', 'GuestLinkIssued', 'system:mail', '43d2dc4d-4ff0-4535-8506-bc1e3b20825f', :data586),
	(587, 590, '152e8ed7-e4b8-4f56-97d5-b9b156bdefd9', 1799228452870, 7, 'cart-F81T6JJ06HX0', 'PaymentRequested', 'system:sweeper', 'b15f91f3-9136-4e00-a149-b0dd9cbe18fe', :data587),
	(588, 590, '152e8ed7-e4b8-4f56-97d5-b9b156bdefd9', 1799228452870, 5, 'cart-F81TAWH1VTM9', 'BookingExpired', 'system:sweeper', 'c60f4dce-054f-4758-8c4e-81c7eeb9937a', :data588),
	(589, 590, '152e8ed7-e4b8-4f56-97d5-b9b156bdefd9', 1799228452870, 17, 'resource-court', 'HoldExpired', 'system:sweeper', 'c60f4dce-054f-4758-8c4e-81c7eeb9937a', :data589),
	(590, 590, '152e8ed7-e4b8-4f56-97d5-b9b156bdefd9', 1799228452870, 6, 'cart-F81TAWH1VTM9', 'CartAbandoned', 'system:sweeper', 'c60f4dce-054f-4758-8c4e-81c7eeb9937a', :data590),
	(591, 591, '013caf3e-f649-4f06-905c-cf97cdbcb40a', 1799228452889, 8, 'cart-F81T6JJ06HX0', 'PaymentOpened', 'system:stripe', 'a07e1a23-6a90-4b5d-847c-61e868a155f7', :data591),
	(592, 592, '03e9696d-88ce-4ffc-9b1c-dc16c3010ffc', 1799228452903, 9, 'cart-F81T6JJ06HX0', 'PaymentDeclined', 'system:stripe', 'b5f1c6f6-67d1-48c4-b8a6-0cd4b480ac94', :data592),
	(593, 594, 'ee0cd3bf-c55b-4aa3-8304-b3e6a84811fe', 1799228452907, 10, 'cart-F81T6JJ06HX0', 'PaymentVoided', 'system:stripe', '2a115d94-e49a-46ca-a1ff-3772ff57cfa1', :data593),
	(594, 594, 'ee0cd3bf-c55b-4aa3-8304-b3e6a84811fe', 1799228452907, 11, 'cart-F81T6JJ06HX0', 'BalanceChargeFailed', 'system:stripe', '2a115d94-e49a-46ca-a1ff-3772ff57cfa1', :data594),
	(595, 595, '9609d816-ef61-4aa5-a7b7-4786e8e9154a', 1799228452979, 1, 'guestlink-17bcf368a0f47eb9c3e8ae457fbdb07f3c741ede80dbf6d40cb632b9ee052f82', 'GuestLinkIssued', 'system:mail', '1cbd9d61-9050-4a9c-aa1a-63ab154adea6', :data595),
	(596, 596, '9f5381de-ca7e-4b63-99b0-4d863ff5677f', 1799228453139, 6, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.8u', :data596),
	(597, 597, '773a3ccd-6f61-43dc-8637-f073dea3fbcf', 1799271653172, 12, 'cart-F81T6JJ06HX0', 'PaymentRequested', 'system:sweeper', '2763b5e2-5b4a-457b-8562-202906f9453e', :data597),
	(598, 598, 'da2fdfcc-f127-4464-a5da-ecb598f7e264', 1799271653186, 13, 'cart-F81T6JJ06HX0', 'PaymentOpened', 'system:stripe', '34595727-7313-4293-a054-30adccec42ee', :data598),
	(599, 599, '13b0cd72-ff15-4e4b-a9e0-b4bed8a5a8c3', 1799271653196, 14, 'cart-F81T6JJ06HX0', 'PaymentDeclined', 'system:stripe', '93ca0578-1554-450b-8e65-1bacef0ccd9c', :data599),
	(600, 601, '90b960fd-76d9-4144-9ebc-51aa8733d209', 1799271653202, 15, 'cart-F81T6JJ06HX0', 'PaymentVoided', 'system:stripe', 'd812adeb-ca13-491f-b547-5df329066dba', :data600),
	(601, 601, '90b960fd-76d9-4144-9ebc-51aa8733d209', 1799271653202, 16, 'cart-F81T6JJ06HX0', 'BalanceChargeFailed', 'system:stripe', 'd812adeb-ca13-491f-b547-5df329066dba', :data601),
	(602, 602, '8ea0ff48-3e51-418b-b70d-6ba00bc3a84a', 1799271653252, 7, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.8y', :data602),
	(603, 603, '1360df9d-0c59-45e6-8227-3cb75ccd5d1e', 1799314853269, 17, 'cart-F81T6JJ06HX0', 'PaymentRequested', 'system:sweeper', 'a334074e-a9a4-4dd2-9132-970046c6365e', :data603),
	(604, 604, '870c3c27-f349-4a2d-8635-40d1db2c2cc3', 1799314853286, 18, 'cart-F81T6JJ06HX0', 'PaymentOpened', 'system:stripe', '5c78e5a0-db91-479b-b0f0-3606a4a4e826', :data604),
	(605, 605, '1a879a88-9265-47f2-8ea2-71fc86023375', 1799314853300, 19, 'cart-F81T6JJ06HX0', 'PaymentDeclined', 'system:stripe', '1cba3d8b-5ccc-45d7-809d-aa3e5fa70f60', :data605),
	(606, 607, '768a8986-17af-4800-9622-ea897199190a', 1799314853304, 20, 'cart-F81T6JJ06HX0', 'PaymentVoided', 'system:stripe', 'c90a7e27-1bf3-411e-8124-6d0f1519a75e', :data606),
	(607, 607, '768a8986-17af-4800-9622-ea897199190a', 1799314853304, 21, 'cart-F81T6JJ06HX0', 'BalanceChargeFailed', 'system:stripe', 'c90a7e27-1bf3-411e-8124-6d0f1519a75e', :data607),
	(608, 608, '523862e2-a247-46fe-95fe-ffbbd42be5c3', 1799314853352, 8, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.92', :data608),
	(609, 609, 'c39f2831-9996-4aff-bd3f-7491d8df5aaa', 1799358053370, 22, 'cart-F81T6JJ06HX0', 'PaymentRequested', 'system:sweeper', 'ccd07189-fe8e-4e77-b8c6-71f70f0e3e72', :data609),
	(610, 610, 'ee03764d-9d55-4ff1-85d4-0919c7edeb5b', 1799358053384, 23, 'cart-F81T6JJ06HX0', 'PaymentOpened', 'system:stripe', '715a76d9-a6fe-4610-b8c6-4c4ad9f95d6a', :data610),
	(611, 611, '0bc49898-8c91-430a-aff7-c0839a16e5cc', 1799358053395, 24, 'cart-F81T6JJ06HX0', 'PaymentDeclined', 'system:stripe', 'a86b1825-02e0-4ab9-8fec-7c142e628f70', :data611),
	(612, 613, '89610dea-08ca-44ec-9e82-111d57616c9d', 1799358053398, 25, 'cart-F81T6JJ06HX0', 'PaymentVoided', 'system:stripe', '992f94a6-a858-4d28-9209-481b05b63c82', :data612),
	(613, 613, '89610dea-08ca-44ec-9e82-111d57616c9d', 1799358053398, 26, 'cart-F81T6JJ06HX0', 'BalanceChargeFailed', 'system:stripe', '992f94a6-a858-4d28-9209-481b05b63c82', :data613),
	(614, 614, '60868004-8557-4451-a6c7-1e09526ab391', 1799358053424, 7, 'cart-F81TAWH1VTM9', 'PaymentVoided', 'system:stripe', '91d594ff-c631-447e-9c36-be0db25751d5', :data614),
	(615, 615, '41cd87b2-0d9e-43c6-b60f-ad780e445914', 1799358053455, 9, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.97', :data615),
	(616, 616, '1a327116-2d56-4e75-a879-c88e7dc4d96d', 1799401253475, 27, 'cart-F81T6JJ06HX0', 'PaymentRequested', 'system:sweeper', '171df822-f719-46b8-811f-ee88f48ec4ab', :data616),
	(617, 617, '0977fff9-2b0b-432a-a826-24307af79880', 1799401253489, 28, 'cart-F81T6JJ06HX0', 'PaymentOpened', 'system:stripe', 'd0002b00-2e4b-4e98-8313-d6753ef5ef2e', :data617),
	(618, 618, 'ccd5c144-0b18-4f22-8785-ef124f4fa182', 1799401253501, 29, 'cart-F81T6JJ06HX0', 'PaymentDeclined', 'system:stripe', 'b5c032cc-a057-4210-8bfb-1cbbd6ba9a6f', :data618),
	(619, 623, 'bd5cf986-d356-44d5-95bc-a3b72a446a90', 1799401253504, 30, 'cart-F81T6JJ06HX0', 'PaymentVoided', 'system:stripe', '78baf9c2-9c8b-4663-befe-f94b0b0be0d4', :data619),
	(620, 623, 'bd5cf986-d356-44d5-95bc-a3b72a446a90', 1799401253504, 31, 'cart-F81T6JJ06HX0', 'BalanceChargeFailed', 'system:stripe', '78baf9c2-9c8b-4663-befe-f94b0b0be0d4', :data620),
	(621, 623, 'bd5cf986-d356-44d5-95bc-a3b72a446a90', 1799401253504, 32, 'cart-F81T6JJ06HX0', 'BookingCancelled', 'system:stripe', '78baf9c2-9c8b-4663-befe-f94b0b0be0d4', :data621),
	(622, 623, 'bd5cf986-d356-44d5-95bc-a3b72a446a90', 1799401253504, 5, 'resource-cabin', 'HoldReleased', 'system:stripe', '78baf9c2-9c8b-4663-befe-f94b0b0be0d4', :data622),
	(623, 623, 'bd5cf986-d356-44d5-95bc-a3b72a446a90', 1799401253504, 33, 'cart-F81T6JJ06HX0', 'RefundRequested', 'system:stripe', '78baf9c2-9c8b-4663-befe-f94b0b0be0d4', :data623),
	(624, 625, '3d020485-73f8-471c-941d-ae07e4859750', 1799401253526, 34, 'cart-F81T6JJ06HX0', 'RefundStarted', 'system:stripe', '647647cb-ffc2-4b33-9974-fc57741fee4a', :data624),
	(625, 625, '3d020485-73f8-471c-941d-ae07e4859750', 1799401253526, 35, 'cart-F81T6JJ06HX0', 'RefundSucceeded', 'system:stripe', '647647cb-ffc2-4b33-9974-fc57741fee4a', :data625),
	(626, 626, '5ab01d05-415f-4ec0-bc30-98d27a42c4c3', 1799401253801, 10, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.9c', :data626),
	(627, 627, 'e8d0b378-141c-495f-8311-43e057847039', 1799444453884, 1, 'wording-en', 'MailReworded', 'admin:configured', 'dHkG0ZAriS0.9e', :data627),
	(628, 628, 'ec30fccc-6587-4165-92d7-1b7a7908f142', 1799444453890, 1, 'resource-steam-room', 'ResourceDefined', 'admin:configured', 'dHkG0ZAriS0.9f', :data628),
	(629, 629, '85d36da4-a1b7-4095-b5db-21a30ea4fe2f', 1799444453894, 1, 'offering-steam-room', 'OfferingDefined', 'admin:configured', 'dHkG0ZAriS0.9g', :data629),
	(630, 632, 'f98d261a-32bc-49d8-aff9-513a1b87573f', 1799444453898, 6, 'customer-reader', 'CustomerStartedCheckout', 'admin:configured', 'dHkG0ZAriS0.9i', :data630),
	(631, 632, 'f98d261a-32bc-49d8-aff9-513a1b87573f', 1799444453898, 1, 'cart-F81TTH62ZWPB', 'BookingHeld', 'admin:configured', 'dHkG0ZAriS0.9i', :data631),
	(632, 632, 'f98d261a-32bc-49d8-aff9-513a1b87573f', 1799444453898, 2, 'resource-steam-room', 'HoldPlaced', 'admin:configured', 'dHkG0ZAriS0.9i', :data632),
	(633, 634, '600e4345-3fc3-4595-bb58-787e186b511e', 1799444453901, 2, 'cart-F81TTH62ZWPB', 'BookingConfirmed', 'admin:configured', 'dHkG0ZAriS0.9j', :data633),
	(634, 634, '600e4345-3fc3-4595-bb58-787e186b511e', 1799444453901, 3, 'resource-steam-room', 'HoldConfirmed', 'admin:configured', 'dHkG0ZAriS0.9j', :data634),
	(635, 635, '7be1401e-308b-483a-a0ff-657d609dd203', 1799444453903, 11, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'dHkG0ZAriS0.9k', :data635),
	(636, 636, 'bd186100-1d8b-4e61-8476-bf982e9a8027', 1799451653926, 1, 'guestlink-a68cc6ceffd0d8969705b6760c8003b440469f7f55e59b339d057c18243123d5', 'GuestLinkIssued', 'system:mail', '04d6435d-62ad-4f53-8e20-064b6d41fdea', :data636),
	(637, 637, '457c58f3-ab7e-4117-a7f4-36f3b54afc07', 1799451653939, 3, 'cart-F81TTH62ZWPB', 'BookingReminded', 'system:mail', '32d8d36b-fe7c-44e2-a828-bf0c97f6fa4c', :data637),
	(638, 638, '0faeda2b-813c-4be5-aba8-7d8fd99051f6', 1799451654046, 1, 'guestlink-5ad078e6489916ff06f0fec7b713df1e8fd3d4dfd9670873b063812fc45c980b', 'GuestLinkIssued', 'system:mail', 'f844f7bf-d0cc-451f-8d00-4b1c4a5e1649', :data638),
	(639, 640, '33011de9-8a3e-4157-8578-9029e72dd615', 1799451654197, 4, 'cart-F81TTH62ZWPB', 'BookingCancelled', 'admin:configured', 'dHkG0ZAriS0.9l', :data639),
	(640, 640, '33011de9-8a3e-4157-8578-9029e72dd615', 1799451654197, 4, 'resource-steam-room', 'HoldReleased', 'admin:configured', 'dHkG0ZAriS0.9l', :data640);


INSERT INTO holdfast.installation VALUES
	(true, true, 2, 1799173933000, NULL, false, false);


INSERT INTO holdfast.messages OVERRIDING SYSTEM VALUE VALUES
	('746da18176b0e374a8e183dd', 1, 'confirmed', 'customer:reader', 'reader', '{F81T4WFG8QZ9-1,F81T4WFG8QZ9-2,F81T4WFG8QZ9-3}', '{hall}', NULL, 'cart-F81T4WFG8QZ9', 6, 1799173920740, 'sent', 1, NULL, 1799173921118, '{}'),
	('438333b42fefbf8d340f1e2a', 3, 'confirmed', 'customer:reader', 'reader', '{F81TF6AXYKCG-1}', '{annex}', NULL, 'cart-F81TF6AXYKCG', 2, 1799173920783, 'sent', 1, NULL, 1799173921119, '{}'),
	('20844d91907325fb9837149f', 4, 'confirmed', 'customer:forgotten', 'forgotten', '{F81T0B95R3DA-1}', '{hall}', NULL, 'cart-F81T0B95R3DA', 2, 1799173920869, 'no_address', 1, NULL, NULL, '{}'),
	('e1514631a8d7d2afa4f332af', 2, 'cancelled', 'customer:reader', 'reader', '{F81T4WFG8QZ9-3}', '{hall}', NULL, 'cart-F81T4WFG8QZ9', 7, 1799173920746, 'sent', 1, NULL, 1799173921247, '{}'),
	('e7a4ef56a2c7faea48c6ad45', 5, 'confirmed', 'customer:reader', 'reader', '{F81TCVGN2RYZ-1}', '{hall}', NULL, 'cart-F81TCVGN2RYZ', 2, 1799173922202, 'failed', 1, 'The mail server answered 550 (EENVELOPE). The recipient''s address takes no mail.', NULL, '{}'),
	('5a9631bddf38cd9d1ac77aff', 6, 'undeliverable', 'staff', 'reader', '{F81TCVGN2RYZ-1}', '{hall}', NULL, 'cart-F81TCVGN2RYZ', 2, 1799173922340, 'no_address', 1, NULL, NULL, '{}'),
	('c2b43814cf4846883c35d114', 7, 'confirmed', 'customer:reader', 'reader', '{F81TFA338NX1-1}', '{lesson}', NULL, 'cart-F81TFA338NX1', 4, 1799173922447, 'sent', 1, NULL, 1799173922679, '{}'),
	('3ef156a76a699832112b98c5', 8, 'moved', 'customer:reader', 'reader', '{F81TFA338NX1-1}', '{lesson}', NULL, 'cart-F81TFA338NX1', 5, 1799173922453, 'sent', 1, NULL, 1799173922806, '{}'),
	('ae347afb7dc539b5675ee06a', 9, 'guest_link', 'customer:reader', 'reader', '{F81TFA338NX1-1}', '{lesson}', NULL, 'cart-F81TFA338NX1', 11, 1799173922510, 'sent', 1, NULL, 1799173922933, '{}'),
	('a0eeab1e3c8948b198d5673c', 10, 'guest_link', 'customer:reader', 'reader', '{F81TFA338NX1-1}', '{lesson}', NULL, 'cart-F81TFA338NX1', 11, 1799173922975, 'sent', 1, NULL, 1799173923117, '{}'),
	('6e46c1ff98eb20eb9edf1b8d', 11, 'confirmed', 'customer:reader', 'reader', '{F81TPAM764V9-1}', '{lane2}', NULL, 'cart-F81TPAM764V9', 2, 1799173923173, 'sent', 1, NULL, 1799173923353, '{}'),
	('36dfd3264d9fab93eaa25603', 13, 'confirmed', 'customer:reader', 'reader', '{F81TRBE4W4AB-1}', '{lane1}', NULL, 'cart-F81TRBE4W4AB', 2, 1799173923201, 'sent', 1, NULL, 1799173923354, '{}'),
	('f14e0b83efffa93357186bd7', 12, 'moved', 'customer:reader', 'reader', '{F81TPAM764V9-1}', '{lane1}', NULL, 'cart-F81TPAM764V9', 4, 1799173923204, 'sent', 1, NULL, 1799173923480, '{}'),
	('373c395644d5785a4ee464e7', 14, 'confirmed', 'customer:reader', 'reader', '{F81T0A7BHVEW-1}', '{physio}', NULL, 'cart-F81T0A7BHVEW', 4, 1799173923529, 'sent', 1, NULL, 1799173923671, '{}'),
	('54325b18f2e2c476f145cb6a', 15, 'confirmed', 'customer:reader', 'reader', '{F81TPC712E12-1}', '{lane}', NULL, 'cart-F81TPC712E12', 7, 1799173923760, 'sent', 1, NULL, 1799173923920, '{}'),
	('7c0acff63277270a9c9d5409', 16, 'confirmed', 'customer:reader', 'reader', '{F81TVEB0GDH2-1,F81TVEB0GDH2-2}', '{lane}', NULL, 'cart-F81TVEB0GDH2', 12, 1799173923816, 'sent', 1, NULL, 1799173923980, '{}'),
	('e990487a7009648818fc6d04', 17, 'cancelled', 'customer:reader', 'reader', '{F81TVEB0GDH2-1}', '{lane}', NULL, 'cart-F81TVEB0GDH2', 16, 1799173923820, 'sent', 1, NULL, 1799173924103, '{}'),
	('692244168da2422bdd1e0626', 18, 'changed', 'customer:reader', 'reader', '{F81TVEB0GDH2-2}', '{lane}', NULL, 'cart-F81TVEB0GDH2', 16, 1799173923820, 'sent', 1, NULL, 1799173924234, '{}'),
	('560e50b3895dc800b4dbd473', 19, 'refund', 'customer:reader', 'reader', '{F81TVEB0GDH2-1}', '{lane}', 'F81TVEB0GDH2-P1-R1', 'cart-F81TVEB0GDH2', 18, 1799173923868, 'sent', 1, NULL, 1799173924359, '{}'),
	('0233ab3372116a47f9ea9f1c', 20, 'confirmed', 'customer:reader', 'reader', '{F81TM7C6E5R6-1}', '{court}', NULL, 'cart-F81TM7C6E5R6', 6, 1799173924421, 'sent', 1, NULL, 1799173924578, '{}'),
	('00a12b1a7b368214ec81c339', 21, 'cancelled', 'customer:reader', 'reader', '{F81TM7C6E5R6-1}', '{court}', NULL, 'cart-F81TM7C6E5R6', 8, 1799173924428, 'sent', 1, NULL, 1799173924700, '{}'),
	('316429d23c24327fe6cd1a08', 24, 'payment_alert', 'staff', 'reader', '{F81TM7C6E5R6-1}', '{court}', 'F81TM7C6E5R6-P1', 'cart-F81TM7C6E5R6', 12, 1799173924516, 'no_address', 0, NULL, NULL, '{}'),
	('8dcf518deaa20abc2fcfbbdf', 22, 'refund', 'customer:reader', 'reader', '{F81TM7C6E5R6-1}', '{court}', 'F81TM7C6E5R6-P1-R1', 'cart-F81TM7C6E5R6', 11, 1799173924492, 'sent', 1, NULL, 1799173924824, '{}'),
	('c7b331e6d7c5a2fa4e9c45d1', 23, 'refund_failed', 'customer:reader', 'reader', '{F81TM7C6E5R6-1}', '{court}', 'F81TM7C6E5R6-P1-R1', 'cart-F81TM7C6E5R6', 12, 1799173924516, 'sent', 1, NULL, 1799173924944, '{}'),
	('350edc9972255659fbfe9bcc', 27, 'request_received', 'staff', 'reader', '{F81TPBWAFVEE-1}', '{studio}', NULL, 'cart-F81TPBWAFVEE', 6, 1799174045085, 'no_address', 0, NULL, NULL, '{}'),
	('61c7a90e6d56ac586acb9fc5', 25, 'refund', 'customer:reader', 'reader', '{F81TM7C6E5R6-1}', '{court}', 'F81TM7C6E5R6-P1-R2', 'cart-F81TM7C6E5R6', 15, 1799174045061, 'sent', 1, NULL, 1799174045243, '{}'),
	('d78f6eb060dbac36f7a07120', 26, 'request_sent', 'customer:reader', 'reader', '{F81TPBWAFVEE-1}', '{studio}', NULL, 'cart-F81TPBWAFVEE', 6, 1799174045085, 'sent', 1, NULL, 1799174045250, '{}'),
	('149622bc5ffb15edede40254', 28, 'request_approved', 'customer:reader', 'reader', '{F81TPBWAFVEE-1}', '{studio}', NULL, 'cart-F81TPBWAFVEE', 10, 1799174045094, 'sent', 1, NULL, 1799174045373, '{}'),
	('dec31e4f63b019028fa69f89', 29, 'payment_alert', 'staff', 'reader', '{F81TPBWAFVEE-1}', '{studio}', 'F81TPBWAFVEE-P1', 'cart-F81TPBWAFVEE', 11, 1799174045409, 'no_address', 0, NULL, NULL, '{}'),
	('f64815d7f104a33f5592b65b', 30, 'payment_alert', 'staff', 'reader', '{F81TPBWAFVEE-1}', '{studio}', 'F81TPBWAFVEE-P1', 'cart-F81TPBWAFVEE', 12, 1799174045421, 'no_address', 0, NULL, NULL, '{}'),
	('6e7e6e0bbc6a5bf729cdb83d', 39, 'payment_alert', 'staff', 'reader', '{F81T76QKNCTM-1}', '{locker}', 'F81T76QKNCTM-P2', 'cart-F81T76QKNCTM', 9, 1799174046077, 'no_address', 0, NULL, NULL, '{}'),
	('a4875799aa77089079cfdf18', 37, 'confirmed', 'customer:reader', 'reader', '{F81T76QKNCTM-1}', '{locker}', NULL, 'cart-F81T76QKNCTM', 6, 1799174046021, 'sent', 1, NULL, 1799174046170, '{}'),
	('4e5b2c300a48efc21eae1137', 36, 'cancelled', 'customer:reader', 'reader', '{F81T5RVGWKKP-1}', '{court}', NULL, 'cart-F81T5RVGWKKP', 10, 1799174045988, 'sent', 1, NULL, 1799174046171, '{}'),
	('04a14ce61d8300ae093d1c7c', 38, 'balance_due', 'customer:reader', 'reader', '{F81T76QKNCTM-1}', '{locker}', 'F81T76QKNCTM-P2', 'cart-F81T76QKNCTM', 9, 1799174046077, 'sent', 1, NULL, 1799174046321, '{}'),
	('7d265ac959240ef0e67e92a0', 42, 'confirmed', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 6, 1799174046702, 'sent', 1, NULL, 1799174046930, '{}'),
	('dc39306f68efc4cfb5374299', 43, 'changed', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 8, 1799174046707, 'sent', 1, NULL, 1799174047051, '{}'),
	('efd81e9d60ff2854042ac9ff', 44, 'moved', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 18, 1799174046746, 'sent', 1, NULL, 1799174047174, '{}'),
	('b1420e7c1f417b8aef29ee19', 45, 'receipt', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', 'F81TC9ESVPSR-P3', 'cart-F81TC9ESVPSR', 18, 1799174046746, 'sent', 1, NULL, 1799174047296, '{}'),
	('1e94a91024fa08f871a3070d', 47, 'handed_over', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 21, 1799174046753, 'sent', 1, NULL, 1799174047418, '{}'),
	('9225230fa2fa02d8a9c51c11', 54, 'changed', 'customer:reader', 'reader', '{F81TWSA5H7VG-1}', '{sauna}', NULL, 'cart-F81TWSA5H7VG', 5, 1799178047927, 'sent', 1, NULL, 1799178048096, '{}'),
	('ce8c5a550fc2813f61573e5e', 55, 'receipt', 'customer:reader', 'reader', '{F81TWSA5H7VG-1}', '{sauna}', 'F81TWSA5H7VG-P2', 'cart-F81TWSA5H7VG', 6, 1799178047930, 'sent', 1, NULL, 1799178048217, '{}'),
	('80c5b00d5f3d25a8aaf8c4da', 56, 'delivery', 'customer:reader', 'reader', '{F81TWSA5H7VG-1}', '{sauna}', NULL, 'cart-F81TWSA5H7VG', 9, 1799178047942, 'sent', 1, NULL, 1799178048339, '{}'),
	('cfafeae312d43b538acd75a8', 46, 'confirmed', 'customer:sailor', 'sailor', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 21, 1799174046753, 'sent', 1, NULL, 1799185251042, '{}'),
	('404d1ef4a1bc3b2db92b3411', 48, 'changed', 'customer:sailor', 'sailor', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 21, 1799174046753, 'sent', 1, NULL, 1799185251165, '{}'),
	('146b389ea4d6f043e01fcaac', 49, 'changed', 'customer:sailor', 'sailor', '{F81TC9ESVPSR-1}', '{boat}', NULL, 'cart-F81TC9ESVPSR', 22, 1799174046760, 'sent', 1, NULL, 1799185251290, '{}'),
	('f27cd7a662db58a4fccbda83', 31, 'payment_processing', 'customer:reader', 'reader', '{F81T3ZH4JWQP-1}', '{court}', 'F81T3ZH4JWQP-P1', 'cart-F81T3ZH4JWQP', 6, 1799174045483, 'sent', 1, NULL, 1799174045627, '{}'),
	('63fa8478481dfa88c2114d6b', 32, 'payment_failed', 'customer:reader', 'reader', '{F81T3ZH4JWQP-1}', '{court}', 'F81T3ZH4JWQP-P1', 'cart-F81T3ZH4JWQP', 8, 1799174045489, 'sent', 1, NULL, 1799174045749, '{}'),
	('8397a664175e6f5941cb44a8', 34, 'payment_alert', 'staff', 'reader', '{F81T5RVGWKKP-1}', '{court}', 'F81T5RVGWKKP-P1', 'cart-F81T5RVGWKKP', 7, 1799174045803, 'no_address', 0, NULL, NULL, '{}'),
	('e8c5bf90afa1cdaf294798f4', 35, 'payment_alert', 'staff', 'reader', '{F81T5RVGWKKP-1}', '{court}', 'F81T5RVGWKKP-P1', 'cart-F81T5RVGWKKP', 8, 1799174045813, 'no_address', 0, NULL, NULL, '{}'),
	('c09e8e6eb1097a899b28511d', 33, 'confirmed', 'customer:reader', 'reader', '{F81T5RVGWKKP-1}', '{court}', NULL, 'cart-F81T5RVGWKKP', 6, 1799174045790, 'sent', 1, NULL, 1799174045959, '{}'),
	('dc3fd6fbcc7e945aa71908a1', 40, 'cancelled', 'customer:reader', 'reader', '{F81T76QKNCTM-1}', '{locker}', NULL, 'cart-F81T76QKNCTM', 11, 1799174046371, 'sent', 1, NULL, 1799174046516, '{}'),
	('e9b689198ab68519789b765d', 41, 'refund', 'customer:reader', 'reader', '{F81T76QKNCTM-1}', '{locker}', 'F81T76QKNCTM-P1-R1', 'cart-F81T76QKNCTM', 13, 1799174046404, 'sent', 1, NULL, 1799174046635, '{}'),
	('0e7df4166849d689ef6d6ef7', 50, 'refund', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', 'F81TC9ESVPSR-P1-R1', 'cart-F81TC9ESVPSR', 25, 1799174046812, 'sent', 1, NULL, 1799174047539, '{}'),
	('953764aeccf0c46011c8a03c', 51, 'refund', 'customer:reader', 'reader', '{F81TC9ESVPSR-1}', '{boat}', 'F81TC9ESVPSR-P3-R1', 'cart-F81TC9ESVPSR', 27, 1799174046815, 'sent', 1, NULL, 1799174047664, '{}'),
	('f6cf0e73bf390b42abe79efe', 52, 'confirmed', 'customer:reader', 'reader', '{F81TWSA5H7VG-1}', '{sauna}', NULL, 'cart-F81TWSA5H7VG', 3, 1799174047723, 'sent', 1, NULL, 1799178047874, '{}'),
	('686d9defd63df9354c3ba7e0', 53, 'confirmed', 'customer:reader', 'reader', '{F81T7GYPJZ59-1}', '{sauna}', NULL, 'cart-F81T7GYPJZ59', 3, 1799174047726, 'sent', 1, NULL, 1799178047882, '{}'),
	('744c1f85058e80fb4d949394', 57, 'confirmed', 'customer:reader', 'reader', '{F81T14QEK73N-1}', '{museum}', NULL, 'cart-F81T14QEK73N', 2, 1799178048397, 'sent', 1, NULL, 1799178049039, '{}'),
	('79d77c7a0058802644a645f1', 58, 'changed', 'customer:reader', 'reader', '{F81T14QEK73N-1}', '{museum}', NULL, 'cart-F81T14QEK73N', 3, 1799178048401, 'sent', 1, NULL, 1799178049412, '{}'),
	('3e33a9c958accf6ecbb68da2', 59, 'tickets_replaced', 'customer:reader', 'reader', '{F81T14QEK73N-1}', '{museum}', NULL, 'cart-F81T14QEK73N', 8, 1799178048437, 'sent', 1, NULL, 1799178049787, '{}'),
	('66797726e71bec3cc9db81fb', 60, 'entry_message', 'staff', 'patient', '{}', '{table}', 'F81TNQHSZMC9', 'waitlist-F81TNQHSZMC9', 1, 1799178049856, 'no_address', 0, NULL, NULL, '{}'),
	('399e67698f148601dee8e8a2', 61, 'entry_voided', 'customer:fickle', 'fickle', '{}', '{table}', 'F81T2XMQ4YDE', 'waitlist-F81T2XMQ4YDE', 2, 1799178049868, 'no_address', 0, NULL, NULL, '{}'),
	('e499a89d74d673c558119309', 62, 'offer', 'customer:next', 'next', '{F81TDK5K7686-1}', '{table,waiter}', NULL, 'cart-F81TDK5K7686', 1, 1799178049918, 'no_address', 0, NULL, NULL, '{}'),
	('0511f455c1d5dbf9cd99dbb0', 63, 'confirmed', 'customer:next', 'next', '{F81TDK5K7686-1}', '{table,waiter}', NULL, 'cart-F81TDK5K7686', 2, 1799178049965, 'no_address', 0, NULL, NULL, '{}'),
	('a4aadca44c83a11b1ea797d1', 65, 'entry_expired', 'customer:hurried', 'hurried', '{}', '{table,waiter}', 'F81TY9ZQ2QH6', 'waitlist-F81TY9ZQ2QH6', 3, 1799185250003, 'no_address', 0, NULL, NULL, '{}'),
	('dfebf3ad0b63da920f3b5d75', 64, 'confirmed', 'customer:reader', 'reader', '{F81TF18P3T6G-1}', '{berth}', NULL, 'cart-F81TF18P3T6G', 2, 1799178049981, 'sent', 1, NULL, 1799185250118, '{}'),
	('33cc430587344070ea852b95', 66, 'renewal_invitation', 'customer:reader', 'reader', '{F81TF18P3T6G-1}', '{berth}', 'F81TERBQHJK6', 'waitlist-F81TERBQHJK6', 2, 1799185250176, 'sent', 1, NULL, 1799185250304, '{}'),
	('0a695ca868c5be7700bfb98f', 67, 'moved', 'customer:reader', 'reader', '{F81TF18P3T6G-1}', '{berth}', NULL, 'cart-F81TF18P3T6G', 3, 1799185250338, 'sent', 1, NULL, 1799185250491, '{}'),
	('7cc08722a9ce9dae0ee95707', 69, 'offer', 'customer:next', 'next', '{F81T2T09H895-1}', '{berth}', NULL, 'cart-F81T2T09H895', 1, 1799185250553, 'no_address', 0, NULL, NULL, '{}'),
	('3c76b929662637f33b715d0e', 68, 'cancelled', 'customer:reader', 'reader', '{F81TF18P3T6G-1}', '{berth}', NULL, 'cart-F81TF18P3T6G', 4, 1799185250528, 'sent', 1, NULL, 1799185250669, '{}'),
	('1d12a49b4107621aeaa41ccb', 70, 'entry_voided', 'customer:next', 'next', '{}', '{berth}', 'F81TERBQHJK6', 'waitlist-F81TERBQHJK6', 6, 1799185250745, 'no_address', 0, NULL, NULL, '{}'),
	('f0b264647cc0e33b11513be3', 72, 'entry_joined', 'customer:sailor', 'sailor', '{}', '{mooring}', 'F81T6N6Z8SZX', 'waitlist-F81T6N6Z8SZX', 1, 1799185250822, 'sent', 1, NULL, 1799185250971, '{}'),
	('09ebdb4bd31a235c170425a1', 71, 'confirmed', 'customer:reader', 'reader', '{F81TDQ7MTCQ4-1}', '{mooring}', NULL, 'cart-F81TDQ7MTCQ4', 2, 1799185250819, 'sent', 1, NULL, 1799185250972, '{}'),
	('e221d74d0a37ec336a5a53e9', 73, 'entry_voided', 'customer:sailor', 'sailor', '{}', '{mooring}', 'F81T6N6Z8SZX', 'waitlist-F81T6N6Z8SZX', 2, 1799185251329, 'sent', 1, NULL, 1799185251494, '{}'),
	('847933d915bc5bb2924b0a54', 74, 'confirmed', 'customer:sailor', 'sailor', '{F81TJ966HB0J-1}', '{mooring}', NULL, 'cart-F81TJ966HB0J', 2, 1799185251338, 'sent', 1, NULL, 1799185251500, '{}'),
	('21720b14d8c57f5a7c0593e7', 76, 'renewal_invitation', 'customer:sailor', 'sailor', '{F81TJ966HB0J-1}', '{mooring}', 'F81TXZKJ0G7A', 'waitlist-F81TXZKJ0G7A', 2, 1799185251379, 'sent', 1, NULL, 1799185251510, '{}'),
	('e7676f5442d06c86f56b0056', 75, 'entry_joined', 'customer:next', 'next', '{}', '{mooring}', 'F81TXZKJ0G7A', 'waitlist-F81TXZKJ0G7A', 1, 1799185251355, 'no_address', 0, NULL, NULL, '{}'),
	('53be537970669f2a957231c6', 79, 'confirmed', 'customer:reader', 'reader', '{F81TBNRZKJ3Z-1}', '{pitch}', NULL, 'cart-F81TBNRZKJ3Z', 2, 1799185251742, 'sent', 1, NULL, 1799185251896, '{}'),
	('c8466c8d17e83f9ea0683ea2', 90, 'confirmed', 'customer:reader', 'reader', '{F81TTH62ZWPB-1}', '{steam-room}', NULL, 'cart-F81TTH62ZWPB', 2, 1799444453901, 'sent', 1, NULL, 1799451654035, '{}'),
	('67799bde125a932c144125e6', 91, 'reminder', 'customer:reader', 'reader', '{F81TTH62ZWPB-1}', '{steam-room}', NULL, 'cart-F81TTH62ZWPB', 3, 1799451653939, 'sent', 1, NULL, 1799451654153, '{}'),
	('e32f3b47a598490fec6afb7c', 92, 'cancelled', 'customer:reader', 'reader', '{F81TTH62ZWPB-1}', '{steam-room}', NULL, 'cart-F81TTH62ZWPB', 4, 1799451654197, 'sent', 1, NULL, 1799451654343, '{}'),
	('4cfa9aeea9bf858d2fa5093d', 78, 'entry_voided', 'customer:next', 'next', '{}', '{mooring}', 'F81TXZKJ0G7A', 'waitlist-F81TXZKJ0G7A', 3, 1799185251563, 'no_address', 0, NULL, NULL, '{}'),
	('52feabf225d88c0cd8e19f1d', 77, 'confirmed', 'customer:sailor', 'sailor', '{F81TBTDVH60K-1}', '{mooring}', NULL, 'cart-F81TBTDVH60K', 7, 1799185251563, 'sent', 1, NULL, 1799185251698, '{}'),
	('d63d6c0000ddc1ad032e645f', 89, 'refund', 'customer:reader', 'reader', '{F81T6JJ06HX0-1}', '{cabin}', 'F81T6JJ06HX0-P1-R1', 'cart-F81T6JJ06HX0', 35, 1799401253526, 'sent', 1, NULL, 1799401253761, '{}'),
	('aa8136427dc4331a6f51beef', 80, 'announcement', 'customer:reader', 'reader', '{F81TBNRZKJ3Z-1}', '{pitch}', 'F81T1SVKDKW9', 'bulk-F81T1SVKDKW9', 3, 1799185252026, 'sent', 1, NULL, 1799185252147, '{}'),
	('1c388d5b0f715fda64970391', 81, 'confirmed', 'customer:reader', 'reader', '{F81TJW98VPFY-1}', '{matinee}', NULL, 'cart-F81TJW98VPFY', 2, 1799185252197, 'sent', 1, NULL, 1799185252355, '{}'),
	('f55098e8fd1ae1034ab7720c', 82, 'cancelled', 'customer:reader', 'reader', '{F81TBNRZKJ3Z-1}', '{pitch}', NULL, 'cart-F81TBNRZKJ3Z', 3, 1799185252257, 'sent', 1, NULL, 1799185252396, '{}'),
	('bedc53149896aed0d7ba74ec', 83, 'moved', 'customer:reader', 'reader', '{F81TJW98VPFY-1}', '{matinee}', NULL, 'cart-F81TJW98VPFY', 3, 1799185252268, 'sent', 1, NULL, 1799185252476, '{}'),
	('5b8cdfa4749f12f2b08b8cea', 84, 'confirmed', 'customer:F81T612N3PGG', 'F81T612N3PGG', '{F81TXES4WNJA-1}', '{sauna}', NULL, 'cart-F81TXES4WNJA', 8, 1799185252569, 'sent', 1, NULL, 1799185252709, '{}'),
	('052d962090a3f446c0c5159c', 85, 'confirmed', 'customer:reader', 'reader', '{F81T6JJ06HX0-1}', '{cabin}', NULL, 'cart-F81T6JJ06HX0', 6, 1799185252807, 'sent', 1, NULL, 1799228452966, '{}'),
	('de97fdb6019155f8e2788c3d', 86, 'abandoned_cart', 'customer:reader', 'reader', '{F81TAWH1VTM9-1}', '{court}', NULL, 'cart-F81TAWH1VTM9', 6, 1799228452870, 'sent', 1, NULL, 1799228453001, '{}'),
	('b95c5c40a0b7161fba5ead86', 87, 'charge_failed', 'customer:reader', 'reader', '{F81T6JJ06HX0-1}', '{cabin}', NULL, 'cart-F81T6JJ06HX0', 11, 1799228452907, 'sent', 1, NULL, 1799228453087, '{}'),
	('067e1c15830054f40788657d', 88, 'cancelled', 'customer:reader', 'reader', '{F81T6JJ06HX0-1}', '{cabin}', NULL, 'cart-F81T6JJ06HX0', 33, 1799401253504, 'sent', 1, NULL, 1799401253641, '{}');


INSERT INTO holdfast.migrations VALUES
	('0001-event-store', '2027-01-05T18:32:00.002Z'),
	('0002-person-keys', '2027-01-05T18:32:00.005Z'),
	('0003-jobs', '2027-01-05T18:32:00.008Z'),
	('0004-service', '2027-01-05T18:32:00.010Z'),
	('0005-mail', '2027-01-05T18:32:00.015Z'),
	('0006-webhooks', '2027-01-05T18:32:00.019Z'),
	('0007-sessions', '2027-01-05T18:32:00.021Z'),
	('0008-log-id', '2027-01-05T18:32:00.022Z'),
	('0009-webhook-pauses', '2027-01-05T18:32:00.023Z'),
	('0010-mail-recipients', '2027-01-05T18:32:00.024Z'),
	('0011-search-spellings', '2027-01-05T18:32:00.025Z'),
	('0012-trial', '2027-01-05T18:32:00.026Z'),
	('0013-turns', '2027-01-05T18:32:00.028Z'),
	('0014-session-records', '2027-01-05T18:32:00.030Z'),
	('0015-unfinished', '2027-01-05T18:32:00.031Z'),
	('0016-keyed-jobs', '2027-01-05T18:32:00.032Z'),
	('0017-wrong-guesses', '2027-01-05T18:32:00.033Z'),
	('0018-pictures', '2027-01-05T18:32:00.034Z'),
	('0019-visitors', '2027-01-05T18:32:00.037Z'),
	('0020-staff', '2027-01-05T18:32:00.038Z');


INSERT INTO holdfast.migrations_lock VALUES
	('migration_lock', 0);


INSERT INTO holdfast.person_keys VALUES
	('webhook-endpoints', 'webhook endpoints', '\x0000000000000000000000000000000000000000000000000000000000000000', '{}', true),
	('yY4geVjzXsif6DnO', 'service ticket codes 2027-01-05T18:32:08.472Z', '\xe8cc90d89d8f6914c69a89d6ef5e26662a69305661821abfdd6d0b927a87ca07', '{}', true),
	('patient', 'patient', '\x0000000000000000000000000000000000000000000000000000000000000000', '{}', true),
	('sailor', 'sailor', '\x0000000000000000000000000000000000000000000000000000000000000000', '{116863761,116495,103241,119979857,115827446,113440,105409158,122617,110379,117512,111401,112686848,103315099,99142,118941515,125192066,105387731,113740529,101224090,107313,114460,101228178,113445,109566684,112697073,103220,110369,99146,101190}', true),
	('reader', 'reader', '\x0000000000000000000000000000000000000000000000000000000000000000', '{116863761,116495,105403036,103241,105399973,113440,105409158,122617,104347335,127291234,111401,124673,115814183,112686848,105385678,103315099,118941492,118941515,125192066,105387731,113740529,115814192,114460,101228178,99137,113432,103218,103220,103232,110369,101218978,102201,99146,103235,101190}', true),
	('6609yhMrZKRr0uS4', 'F81T612N3PGG', '\x30e64a826894b5c1d9b4a63ffc87625fa3c0774419ae6d9895f4196708341f9d', '{104198,57225,50145,118490,55183,50079,51160,112361,52183,114455,105266,106386207,58426841,51198099,120978339,56341893,51130769,52234411,114720693,53278946,116858658,103241,122617,99146,111401,114460,110369,103239,120583,107320,117520,107321,118547,113445,105409158,125192066,101228178,113740529,116863761,112686867,105407124,123115358,109573825,119988036,109574852,121036601,116495,103220,101190,113440,115827446,118941515,112686848,105387731,103315099}', true);


INSERT INTO holdfast.reactions_checkpoint VALUES
	('640');


INSERT INTO holdfast.sessions VALUES
	('KnPiPHPFPtA_2LEI512bG7kslyhvdnBLWKwY8vbUt-M', NULL, NULL, '2027-01-06 06:32:01.900239+00', 'F81TK2A730WV', 2, 'A program', '2027-01-05 18:32:01.900239+00');


INSERT INTO holdfast.turns VALUES
	('Stripe events', 1799451653951, 1799444453832),
	('payment checks', 1799451653957, 1799444453838);


INSERT INTO holdfast.wrong_guesses VALUES
	('staff -sgzDkci03Rosng_0xtQkEkmZlNpniuNNy0c-doB31I', 1, '2027-02-04 18:32:01.622462+00'),
	('staff -A9r4pW6HjdLAH4rK38TBTHg3uum8MlhB5Va6EisjpE', 0, '2027-01-05 18:47:01.646141+00'),
	('staff ZAboAdnjlfJxwquDjt20ajORqiGnYUGWz19Tdk5tp98', 0, '2027-01-05 18:47:01.555468+00'),
	('staff FrneXv6ps3KwWmdjditCKQgfpa8xoLpUQ9Y9zBVwqW8', 0, '2027-01-05 19:32:01.723966+00'),
	('/v1/guest/:token/renew F81TJ966HB0J-1', 1, '2027-01-05 19:32:11.550024+00'),
	('70oHuAoboGXG92gg5wAfTOU-Sg6cmAxSuvJywK2DKuY', 1, '2027-01-12 18:32:12.540674+00'),
	('xtAvMxegMRgmbHLAUiIfkKN784J4bp7jYSTaKkeUJQw', 1, '2027-01-06 18:32:12.540674+00');


SELECT pg_catalog.setval('holdfast.messages_serial_seq', 92, true);


SELECT pg_catalog.setval('holdfast.sandbox_inbox_serial_seq', 1, false);


ALTER TABLE ONLY holdfast.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");


ALTER TABLE ONLY holdfast.events
    ADD CONSTRAINT events_stream_version_key UNIQUE (stream, version);


ALTER TABLE ONLY holdfast.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY holdfast.job_workers
    ADD CONSTRAINT job_workers_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.messages
    ADD CONSTRAINT messages_serial_key UNIQUE (serial);


ALTER TABLE ONLY holdfast.migrations_lock
    ADD CONSTRAINT migrations_lock_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);


ALTER TABLE ONLY holdfast.new_customers
    ADD CONSTRAINT new_customers_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.person_keys
    ADD CONSTRAINT person_keys_customer_id_key UNIQUE (customer_id);


ALTER TABLE ONLY holdfast.person_keys
    ADD CONSTRAINT person_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.sandbox_inbox
    ADD CONSTRAINT sandbox_inbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.sandbox_inbox
    ADD CONSTRAINT sandbox_inbox_serial_key UNIQUE (serial);


ALTER TABLE ONLY holdfast.sandbox_stripe
    ADD CONSTRAINT sandbox_stripe_pkey PRIMARY KEY (kind, id);


ALTER TABLE ONLY holdfast.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.sign_in_codes
    ADD CONSTRAINT sign_in_codes_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (stream);


ALTER TABLE ONLY holdfast.staff_credentials
    ADD CONSTRAINT staff_credentials_pkey PRIMARY KEY (staff_id);


ALTER TABLE ONLY holdfast.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (name);


ALTER TABLE ONLY holdfast.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.wrong_guesses
    ADD CONSTRAINT wrong_guesses_pkey PRIMARY KEY (id);


CREATE INDEX messages_booking_ids_idx ON holdfast.messages USING gin (booking_ids);


CREATE INDEX messages_recipient_serial_idx ON holdfast.messages USING btree (recipient, serial);


CREATE INDEX messages_status_serial_idx ON holdfast.messages USING btree (status, serial);


CREATE INDEX messages_stream_idx ON holdfast.messages USING btree (stream) WHERE (status = ANY (ARRAY['queued'::text, 'retrying'::text]));


CREATE INDEX new_customers_used_at_idx ON holdfast.new_customers USING btree (used_at);


CREATE INDEX person_keys_customer_id_idx ON holdfast.person_keys USING btree (customer_id) WHERE (NOT indexed);


CREATE INDEX person_keys_fragments_idx ON holdfast.person_keys USING gin (fragments) WITH (gin_pending_list_limit='256');


CREATE INDEX webhook_deliveries_endpoint_id_created_at_id_idx ON holdfast.webhook_deliveries USING btree (endpoint_id, created_at, id);


CREATE INDEX webhook_deliveries_endpoint_id_due_at_idx ON holdfast.webhook_deliveries USING btree (endpoint_id, due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX webhook_deliveries_endpoint_id_status_idx ON holdfast.webhook_deliveries USING btree (endpoint_id, status) WHERE ((failures > 0) AND (status <> 'delivered'::text));


CREATE INDEX wrong_guesses_ends_at_idx ON holdfast.wrong_guesses USING btree (ends_at);


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON holdfast.events FOR EACH STATEMENT EXECUTE FUNCTION holdfast.refuse_change();


ALTER TABLE ONLY holdfast.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint_id_fkey FOREIGN KEY (endpoint_id) REFERENCES holdfast.webhook_endpoints(id) ON DELETE CASCADE;


