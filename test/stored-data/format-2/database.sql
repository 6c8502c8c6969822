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


CREATE TABLE holdfast.person_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    customer_id text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    fragments integer[] DEFAULT :data7::integer[] NOT NULL,
    indexed boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY holdfast.person_keys ALTER COLUMN fragments SET STATISTICS 0;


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
    key_check text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE holdfast.snapshots (
    stream text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    format integer NOT NULL,
    recorded_at bigint NOT NULL,
    saved text NOT NULL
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
	(1, 1, 'e474f865-c180-429d-b5d7-d0b58f352d37', 1799141223934, 1, 'key-F81HC4GDQG5A', 'ApiKeyIssued', 'admin:configured', 'LS70IANa3wE.1', :data1),
	(2, 2, '55ccbcc7-deb0-46ba-9610-4046dae46861', 1799141223979, 1, 'customer-reader', 'CustomerSaved', 'admin:configured', 'LS70IANa3wE.2', :data2),
	(3, 3, '302a06d1-bca2-4c6f-809f-1615b94894df', 1799141223990, 1, 'customer-forgotten', 'CustomerSaved', 'admin:configured', 'LS70IANa3wE.3', :data3),
	(4, 4, '964943c6-4ca4-47f8-9e62-3ed3fa42e830', 1799141223999, 1, 'contact-owner:landlord', 'ContactSaved', 'admin:configured', 'LS70IANa3wE.4', :data4),
	(5, 5, '6a12122a-e298-4489-97a6-2c484845adee', 1799141224004, 2, 'contact-owner:landlord', 'ContactRemoved', 'admin:configured', 'LS70IANa3wE.5', :data5),
	(6, 6, 'b3b140e1-d523-4800-8310-e089b0135388', 1799141224009, 1, 'key-F81HFP4DDZF7', 'ApiKeyIssued', 'admin:configured', 'LS70IANa3wE.6', :data6),
	(7, 7, '756d5091-7b7a-4be4-9fab-41e122d928d2', 1799141224013, 2, 'key-F81HFP4DDZF7', 'ApiKeyRevoked', 'admin:configured', 'LS70IANa3wE.7', :data11),
	(8, 8, '04539bce-0e4b-4c63-b9e4-d306c77b8dfb', 1799141224027, 1, 'resource-hall', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.8', :data8),
	(9, 9, 'c5ed0357-389a-4981-aeb9-7b61e571305f', 1799141224054, 1, 'offering-hall', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.9', :data9),
	(10, 10, '1acf23f8-64db-484d-8d7f-399a25950e56', 1799141224065, 1, 'feed-hall', 'CalendarFeedIssued', 'admin:configured', 'LS70IANa3wE.a', :data10),
	(11, 11, '19ee9b0a-6798-45b6-bd25-d1c555b5a85b', 1799141224071, 2, 'feed-hall', 'CalendarFeedRevoked', 'admin:configured', 'LS70IANa3wE.b', :data389),
	(12, 12, 'cd732e89-7792-4c60-a621-774b595c4992', 1799141224081, 2, 'resource-hall', 'BlockPlaced', 'admin:configured', 'LS70IANa3wE.c', :data12),
	(13, 13, 'b57819d9-34e9-4abc-9e67-5485405a2296', 1799141224087, 3, 'resource-hall', 'BlockRemoved', 'admin:configured', 'LS70IANa3wE.d', :data13),
	(14, 14, 'cf46281b-eb67-4d2f-b7ac-dab73a7cc51b', 1799141224092, 4, 'resource-hall', 'BlockPlaced', 'admin:configured', 'LS70IANa3wE.e', :data14),
	(15, 20, '0c18fa0b-8a76-4b89-b92a-584962613037', 1799141224112, 1, 'cart-F81HW0BE5WTB', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.f', :data15),
	(16, 20, '0c18fa0b-8a76-4b89-b92a-584962613037', 1799141224112, 5, 'resource-hall', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.f', :data16),
	(17, 20, '0c18fa0b-8a76-4b89-b92a-584962613037', 1799141224112, 2, 'cart-F81HW0BE5WTB', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.f', :data17),
	(18, 20, '0c18fa0b-8a76-4b89-b92a-584962613037', 1799141224112, 6, 'resource-hall', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.f', :data18),
	(19, 20, '0c18fa0b-8a76-4b89-b92a-584962613037', 1799141224112, 3, 'cart-F81HW0BE5WTB', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.f', :data19),
	(20, 20, '0c18fa0b-8a76-4b89-b92a-584962613037', 1799141224112, 7, 'resource-hall', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.f', :data20),
	(21, 26, '9d7927bb-40e4-4b80-9b4c-3c16749a05f0', 1799141224129, 4, 'cart-F81HW0BE5WTB', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.g', :data21),
	(22, 26, '9d7927bb-40e4-4b80-9b4c-3c16749a05f0', 1799141224129, 8, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.g', :data22),
	(23, 26, '9d7927bb-40e4-4b80-9b4c-3c16749a05f0', 1799141224129, 5, 'cart-F81HW0BE5WTB', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.g', :data23),
	(24, 26, '9d7927bb-40e4-4b80-9b4c-3c16749a05f0', 1799141224129, 9, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.g', :data24),
	(25, 26, '9d7927bb-40e4-4b80-9b4c-3c16749a05f0', 1799141224129, 6, 'cart-F81HW0BE5WTB', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.g', :data25),
	(26, 26, '9d7927bb-40e4-4b80-9b4c-3c16749a05f0', 1799141224129, 10, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.g', :data26),
	(27, 28, 'f7560862-889d-44f0-9018-e768477e5fac', 1799141224138, 7, 'cart-F81HW0BE5WTB', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.h', :data27),
	(28, 28, 'f7560862-889d-44f0-9018-e768477e5fac', 1799141224138, 11, 'resource-hall', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.h', :data28),
	(29, 29, '046b43bd-ff60-4bf8-b8d2-4fb444b3c41d', 1799141224147, 1, 'resource-annex', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.i', :data29),
	(30, 30, '76583844-caa3-4a28-b99e-6af742c6bd16', 1799141224154, 1, 'offering-annex', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.j', :data30),
	(31, 31, '705499c5-2868-4a0a-a891-5d031abd1e7b', 1799141224160, 2, 'resource-annex', 'ResourceListingChanged', 'admin:configured', 'LS70IANa3wE.k', :data31),
	(32, 33, 'fe994f73-bc8e-4e1e-8824-db9e92a803b9', 1799141224169, 3, 'resource-annex', 'ResourceIdReused', 'admin:configured', 'LS70IANa3wE.l', :data32),
	(33, 33, 'fe994f73-bc8e-4e1e-8824-db9e92a803b9', 1799141224169, 4, 'resource-annex', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.l', :data33),
	(34, 34, 'fc1d63bc-1527-4394-b54f-d9e861fc7944', 1799141224174, 2, 'offering-annex', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.m', :data34),
	(35, 36, '047d02fa-26e7-46d3-9309-3045be933004', 1799141224181, 1, 'cart-F81H5VJMZK7Y', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.n', :data35),
	(36, 36, '047d02fa-26e7-46d3-9309-3045be933004', 1799141224181, 5, 'resource-annex', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.n', :data36),
	(37, 38, '557ffb5f-3cfd-4723-bea2-f5e1f9e0c4c3', 1799141224186, 2, 'cart-F81H5VJMZK7Y', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.o', :data37),
	(38, 38, '557ffb5f-3cfd-4723-bea2-f5e1f9e0c4c3', 1799141224186, 6, 'resource-annex', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.o', :data38),
	(39, 41, 'e2b64162-3113-4e6c-9abb-6c2aee188d0e', 1799141224226, 3, 'offering-annex', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.p', :data39),
	(40, 41, 'e2b64162-3113-4e6c-9abb-6c2aee188d0e', 1799141224226, 3, 'cart-F81H5VJMZK7Y', 'BookingCountedInSlots', 'admin:configured', 'LS70IANa3wE.p', :data40),
	(41, 41, 'e2b64162-3113-4e6c-9abb-6c2aee188d0e', 1799141224226, 1, 'slots-annex', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.p', :data41),
	(42, 42, '30507137-a791-4942-ad18-a79737d89d32', 1799141224246, 1, 'webhooks-all', 'WebhookEndpointAdded', 'admin:configured', 'LS70IANa3wE.q', :data42),
	(43, 44, 'a11393d2-7610-47fc-b243-afa341210b42', 1799141224255, 1, 'cart-F81HX37TCK32', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.r', :data43),
	(44, 44, 'a11393d2-7610-47fc-b243-afa341210b42', 1799141224255, 12, 'resource-hall', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.r', :data44),
	(45, 46, '8a6a9e50-7df4-4124-af61-566a1e363408', 1799141224258, 2, 'cart-F81HX37TCK32', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.s', :data45),
	(46, 46, '8a6a9e50-7df4-4124-af61-566a1e363408', 1799141224258, 13, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.s', :data46),
	(47, 49, '0e652cfd-4bcf-4c04-90be-386591228e3a', 1799141224305, 1, 'guestlink-2632be76db5de0dcdacc40a1c7f0762b72647de1dd792ef0fc16bcaefe492a2d', 'GuestLinkIssued', 'system:mail', '705c46dd-c61a-4ab7-b85e-65d86042d301', :data47),
	(48, 49, '0e652cfd-4bcf-4c04-90be-386591228e3a', 1799141224305, 1, 'guestlink-e57511042c3df05f70e2c8f35bc70f8045ee6ac2fae619581d1209578101ea34', 'GuestLinkIssued', 'system:mail', '705c46dd-c61a-4ab7-b85e-65d86042d301', :data48),
	(49, 49, '0e652cfd-4bcf-4c04-90be-386591228e3a', 1799141224305, 1, 'guestlink-826a94ddb76f20dec43ca2a1ba980ee993f3d84cf24a359f44b9be896e30d1b7', 'GuestLinkIssued', 'system:mail', '705c46dd-c61a-4ab7-b85e-65d86042d301', :data49),
	(50, 50, '8c7a60dc-21e5-40e5-b69a-a4b46035564b', 1799141224318, 1, 'guestlink-d62459ebb880fff79e5e0ce1e82fda1be8f8d446952334181908e328133a9ff1', 'GuestLinkIssued', 'system:mail', 'ae60aa2e-9c7a-4588-bd5d-d5be92039f6e', :data50),
	(51, 51, '73d26487-780d-4620-884d-1172063eb611', 1799141224660, 2, 'webhooks-all', 'WebhookRedeliveryRequested', 'admin:configured', 'LS70IANa3wE.v', :data51),
	(52, 52, 'dc19880e-d133-4641-a2f6-436cdbb8d90d', 1799141224684, 3, 'webhooks-all', 'WebhookEndpointDisabled', 'system:webhooks', 'ee2580aa-2b3d-4a14-8920-d2d549298466', :data52),
	(53, 53, '6c1b8203-aef7-4241-a418-9e6d17f93ecd', 1799141224714, 4, 'webhooks-all', 'WebhookEndpointResumed', 'admin:configured', 'LS70IANa3wE.x', :data53),
	(54, 54, '8a7b5d16-daa2-4907-ae82-78b7f77617e2', 1799141224752, 5, 'webhooks-all', 'WebhookEndpointRemoved', 'admin:configured', 'LS70IANa3wE.z', :data54),
	(55, 55, 'e09f5df3-df4c-45f0-999e-0cccef17f8c0', 1799141224760, 2, 'customer-forgotten', 'CustomerErased', 'admin:configured', 'LS70IANa3wE.10', :data55),
	(56, 57, '073360e8-bf53-4557-9e23-fd6beea388ff', 1799141224789, 1, 'cart-F81HBH544EG6', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.12', :data56),
	(57, 57, '073360e8-bf53-4557-9e23-fd6beea388ff', 1799141224789, 14, 'resource-hall', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.12', :data57),
	(58, 59, '2628630b-4a18-4415-bf06-ad42c3cc76ad', 1799141224792, 2, 'cart-F81HBH544EG6', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.13', :data58),
	(59, 59, '2628630b-4a18-4415-bf06-ad42c3cc76ad', 1799141224792, 15, 'resource-hall', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.13', :data59),
	(60, 60, 'ffa09847-86e4-4949-bb89-c897bb118267', 1799141224819, 1, 'guestlink-67eb10e166b59f50633ed8dd49328529b8dc2a43ae75e9db0a6e440161d2b29c', 'GuestLinkIssued', 'system:mail', '586c6fb7-c71b-48d4-a604-454472271c82', :data60),
	(61, 61, '512b10df-e5ad-4061-91c5-f8ee1128589a', 1799141224928, 1, 'message-db818fd9eaecdcf988c379c3', 'MessageUndeliverable', 'system:mail', '52d63664-0ec5-4af4-ad8d-34fd03b310c9', :data61),
	(62, 62, '9ad64565-ba5f-4385-a3e4-91c5f8775eab', 1799141225006, 1, 'resource-lesson', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.16', :data62),
	(63, 63, '5a1213ef-ac2a-44d5-b124-4129b709b657', 1799141225010, 1, 'offering-lesson', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.17', :data63),
	(64, 66, '032428b7-b44b-494e-850b-fc1b82de8bf6', 1799141225015, 1, 'cart-F81HRZKK9PTN', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.18', :data64),
	(65, 66, '032428b7-b44b-494e-850b-fc1b82de8bf6', 1799141225015, 2, 'resource-lesson', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.18', :data65),
	(66, 66, '032428b7-b44b-494e-850b-fc1b82de8bf6', 1799141225015, 1, 'receipt-IiuG802AAhHwKaFlMNjLf3', 'ReceiptStored', 'admin:configured', 'LS70IANa3wE.18', :data66),
	(67, 68, '638acd18-ab8c-403c-a380-a70359612604', 1799141225022, 2, 'cart-F81HRZKK9PTN', 'BookingResized', 'admin:configured', 'LS70IANa3wE.19', :data67),
	(68, 68, '638acd18-ab8c-403c-a380-a70359612604', 1799141225022, 3, 'resource-lesson', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.19', :data68),
	(69, 70, '7a385954-49ac-46bb-95be-9698090fc15b', 1799141225027, 3, 'cart-F81HRZKK9PTN', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.1a', :data69),
	(70, 70, '7a385954-49ac-46bb-95be-9698090fc15b', 1799141225027, 4, 'resource-lesson', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.1a', :data70),
	(71, 72, '8fcbd67e-6b88-4a49-bfdc-a55fd4b32236', 1799141225030, 4, 'cart-F81HRZKK9PTN', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.1b', :data71),
	(72, 72, '8fcbd67e-6b88-4a49-bfdc-a55fd4b32236', 1799141225030, 5, 'resource-lesson', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.1b', :data72),
	(73, 74, '295ee843-f793-4416-acca-96e805f201c7', 1799141225036, 5, 'cart-F81HRZKK9PTN', 'BookingMoved', 'admin:configured', 'LS70IANa3wE.1c', :data73),
	(74, 74, '295ee843-f793-4416-acca-96e805f201c7', 1799141225036, 6, 'resource-lesson', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.1c', :data74),
	(75, 75, 'd75eae98-cfc4-4d43-a896-f5c10f0ebc4e', 1799141225040, 2, 'offering-lesson', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1d', :data75),
	(76, 77, 'c80ec64f-088f-411d-8c4e-3f419aeb1bba', 1799141225070, 6, 'cart-F81HRZKK9PTN', 'BookingCountedInLimit', 'system:limit', '1583e4fc-663d-4f28-a51e-a3dd73a81524', :data76),
	(77, 77, 'c80ec64f-088f-411d-8c4e-3f419aeb1bba', 1799141225070, 1, 'limit-lesson:reader', 'HoldMoved', 'system:limit', '1583e4fc-663d-4f28-a51e-a3dd73a81524', :data77),
	(78, 78, '9c94e871-c493-4931-ab35-3ccbadf395e1', 1799141225071, 3, 'offering-lesson', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1d', :data78),
	(79, 79, 'fca53184-e6a2-4612-8b31-06da3f334894', 1799141225075, 7, 'cart-F81HRZKK9PTN', 'BookingOpened', 'admin:configured', 'LS70IANa3wE.1e', :data79),
	(80, 80, '787cac94-703b-4d83-b3b0-b7a40cd0d01f', 1799141225079, 8, 'cart-F81HRZKK9PTN', 'ParticipantJoined', 'admin:configured', 'LS70IANa3wE.1f', :data80),
	(81, 81, '17de840f-e7dc-4a22-ac8b-0a14013e2940', 1799141225083, 9, 'cart-F81HRZKK9PTN', 'ParticipantJoined', 'admin:configured', 'LS70IANa3wE.1g', :data81),
	(82, 82, '32b5feed-8505-4f9b-8a11-1299756c0f6e', 1799141225087, 10, 'cart-F81HRZKK9PTN', 'ParticipantLeft', 'admin:configured', 'LS70IANa3wE.1h', :data82),
	(83, 83, 'd0064d7f-e62a-4099-9f54-d16196228a70', 1799141225092, 11, 'cart-F81HRZKK9PTN', 'GuestLinkReissued', 'admin:configured', 'LS70IANa3wE.1i', :data83),
	(84, 84, '9e6d5cff-cbb8-4c1f-ad5b-91b6598a2064', 1799141225099, 7, 'resource-lesson', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.1j', :data84),
	(85, 85, '9ad29908-2c08-47e0-afe8-6a1da2f86f48', 1799141225114, 12, 'cart-F81HRZKK9PTN', 'BookingKept', 'admin:configured', 'LS70IANa3wE.1k', :data85),
	(86, 86, 'fbef94bf-1442-4d68-b79c-852e7dad9c92', 1799141225147, 1, 'guestlink-a94e29e101788c78aa6a42f772965cb1e88c7c918bd1e6030a797f56b5564e56', 'GuestLinkIssued', 'system:mail', '49da8921-9ca4-4899-9966-b19d5902ebe4', :data86),
	(87, 87, 'c9bc8586-26ac-44f6-a6b0-3b3810389e79', 1799141225271, 1, 'guestlink-73fe6d3651c13451bfcaaa108ce59787df516f530718eb79772fcbd935085296', 'GuestLinkIssued', 'system:mail', '89871416-88d2-4dfc-8bd1-0815405f893c', :data87),
	(88, 88, '4652ce4e-2c92-48e9-a78e-2bfec58f9a8e', 1799141225398, 1, 'guestlink-122bdde9d3d5a1bd74bb85fea31e6a31c0645ddddcbb6aa0a3514fae943e4ad5', 'GuestLinkIssued', 'system:mail', '37587df1-2b4b-4db6-93dd-42522c0111dd', :data88),
	(89, 89, '5e56dfd3-6e16-4134-aa70-baa68be22367', 1799141225550, 1, 'message-3a55f6120156596dd14d792f', 'MessageResent', 'admin:configured', 'LS70IANa3wE.1n', :data89),
	(90, 90, 'dec8f4ef-42ba-428e-9fd3-b1d0dabe8fe7', 1799141225578, 1, 'guestlink-f4b6f6aa586cdd23eb1d49fa6951d042f5dfd086cfab44c2f6e7852aa680decc', 'GuestLinkIssued', 'system:mail', '4035c59b-1371-4d64-a3f1-fea105bb6d69', :data90),
	(91, 91, '7bf1bb12-2daa-491d-922d-687b81537c9a', 1799141225722, 1, 'resource-lane1', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.1p', :data91),
	(92, 92, '632f21e9-f3d3-42fa-9c92-b99aab76f6f4', 1799141225726, 1, 'offering-lane1', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1q', :data92),
	(93, 93, 'e0457a02-3c97-476b-9786-7199da719987', 1799141225731, 1, 'resource-lane2', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.1r', :data93),
	(94, 94, 'c1a8a05b-64fd-4e50-bf9f-84bc8acb043f', 1799141225735, 1, 'offering-lane2', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1s', :data94),
	(95, 95, '560b6e7c-450b-4305-a237-c9907e4368c3', 1799141225739, 1, 'offering-lanes', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1t', :data95),
	(96, 97, 'ed4d226e-3a0f-47f7-924f-8f5a048a9938', 1799141225748, 1, 'cart-F81H4R1APB55', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.1u', :data96),
	(97, 97, 'ed4d226e-3a0f-47f7-924f-8f5a048a9938', 1799141225748, 2, 'resource-lane2', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.1u', :data97),
	(98, 99, '7e628185-d575-4723-8d54-1923768514cb', 1799141225751, 2, 'cart-F81H4R1APB55', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.1v', :data98),
	(99, 99, '7e628185-d575-4723-8d54-1923768514cb', 1799141225751, 3, 'resource-lane2', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.1v', :data99),
	(100, 100, 'e38fb45b-0359-4cd7-bc51-005a232489e1', 1799141225755, 2, 'offering-lanes', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1w', :data100),
	(101, 102, 'f7de614d-b686-44aa-a463-a110182d4f19', 1799141225770, 3, 'cart-F81H4R1APB55', 'BookingCountedInLimit', 'system:limit', 'afea7b22-981c-4e11-b2a5-d3b77a61c642', :data101),
	(102, 102, 'f7de614d-b686-44aa-a463-a110182d4f19', 1799141225770, 1, 'limit-lanes.day:reader', 'HoldMoved', 'system:limit', 'afea7b22-981c-4e11-b2a5-d3b77a61c642', :data102),
	(103, 103, 'ad9613de-e28c-4173-bdd1-b953132524e0', 1799141225771, 3, 'offering-lanes', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.1w', :data103),
	(104, 106, 'ca04b77a-6578-48a8-8d17-c01e5ce82c78', 1799141225774, 1, 'cart-F81HPSHCTBMA', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.1x', :data104),
	(105, 106, 'ca04b77a-6578-48a8-8d17-c01e5ce82c78', 1799141225774, 2, 'limit-lanes.day:reader', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.1x', :data105),
	(106, 106, 'ca04b77a-6578-48a8-8d17-c01e5ce82c78', 1799141225774, 2, 'resource-lane1', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.1x', :data106),
	(107, 109, 'bf38a6bc-4970-43e0-9e6f-07e443d66ad8', 1799141225779, 2, 'cart-F81HPSHCTBMA', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.1y', :data107),
	(108, 109, 'bf38a6bc-4970-43e0-9e6f-07e443d66ad8', 1799141225779, 3, 'limit-lanes.day:reader', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.1y', :data108),
	(109, 109, 'bf38a6bc-4970-43e0-9e6f-07e443d66ad8', 1799141225779, 3, 'resource-lane1', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.1y', :data109),
	(110, 113, '68dedb27-0804-4686-b4db-2c96ecffaf57', 1799141225781, 4, 'cart-F81H4R1APB55', 'BookingMoved', 'admin:configured', 'LS70IANa3wE.1z', :data110),
	(111, 113, '68dedb27-0804-4686-b4db-2c96ecffaf57', 1799141225781, 4, 'resource-lane2', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.1z', :data111),
	(112, 113, '68dedb27-0804-4686-b4db-2c96ecffaf57', 1799141225781, 4, 'limit-lanes.day:reader', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.1z', :data112),
	(113, 113, '68dedb27-0804-4686-b4db-2c96ecffaf57', 1799141225781, 4, 'resource-lane1', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.1z', :data113),
	(114, 114, '541a98af-f492-4b91-8d49-6cc9d1d894b3', 1799141225812, 1, 'guestlink-a94edc4a5553bc71a9a6c4a6c9d540ae1bfde612dc55b4d16398f017beae683e', 'GuestLinkIssued', 'system:mail', '1b8fa40b-2505-4aa0-86c6-a9c97819ddfe', :data114),
	(115, 115, 'aecd24cf-0f71-4ced-b0ff-02752a18eb13', 1799141225935, 1, 'guestlink-4c7034a4dcf3f363e11611ea8d3e4654df6411b9dddecb459c4e1989375e17ce', 'GuestLinkIssued', 'system:mail', '104f301d-0947-443c-a7cf-7322bb59364b', :data115),
	(116, 116, '7a4a0838-5f07-4241-ac27-1e423c5579ca', 1799141226058, 1, 'guestlink-cfab0ed67dca2e44deeef4a18f74eb939228de154856e74ae7ff3af29d11eb8f', 'GuestLinkIssued', 'system:mail', '2302455b-f8e6-4f7a-9e85-ec46ced92e57', :data116),
	(117, 117, 'fac47604-1e3d-421a-9d68-ae73d6fb808e', 1799141226205, 1, 'resource-physio', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.21', :data117),
	(118, 118, 'cfd76805-6d78-448c-8cb7-a0d9945ee4ce', 1799141226210, 1, 'offering-physio', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.22', :data118),
	(119, 120, 'f7a94e59-fc4c-4160-9e4f-1ff5b8f2619d', 1799141226215, 1, 'cart-F81H070TNG54', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.23', :data119),
	(120, 120, 'f7a94e59-fc4c-4160-9e4f-1ff5b8f2619d', 1799141226215, 2, 'resource-physio', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.23', :data120),
	(121, 121, '40926474-65d3-4bcb-a5cd-e0223463318d', 1799141226222, 2, 'cart-F81H070TNG54', 'BookingAnswered', 'admin:configured', 'LS70IANa3wE.24', :data121),
	(122, 122, '1710a144-7d77-472b-aa47-73fd8df7daaf', 1799141226227, 3, 'cart-F81H070TNG54', 'BookingMetadataSet', 'admin:configured', 'LS70IANa3wE.25', :data122),
	(123, 124, '1539c185-e8ba-4e02-9e88-f590a9f0504d', 1799141226230, 4, 'cart-F81H070TNG54', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.26', :data123),
	(124, 124, '1539c185-e8ba-4e02-9e88-f590a9f0504d', 1799141226230, 3, 'resource-physio', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.26', :data124),
	(125, 125, '44a103e6-f3ab-45d8-bc20-24db18a5e910', 1799141226259, 1, 'guestlink-037935a92e809562813176adae838b91ae1361e98469c8c130325f12d0de04fa', 'GuestLinkIssued', 'system:mail', '43e0c5fd-61bb-4f8e-bab4-f90feefaacce', :data125),
	(126, 127, '0e402b64-1abb-4c72-a5de-98372ded612d', 1799141226411, 2, 'customer-reader', 'CustomerSaved', 'admin:configured', 'LS70IANa3wE.28', :data126),
	(127, 127, '0e402b64-1abb-4c72-a5de-98372ded612d', 1799141226411, 3, 'customer-reader', 'CustomerGroupsSet', 'admin:configured', 'LS70IANa3wE.28', :data127),
	(128, 128, '3a5efa2e-030a-4958-b862-2d3075df9803', 1799141226419, 1, 'promo-WELCOME', 'PromoCodeDefined', 'admin:configured', 'LS70IANa3wE.29', :data128),
	(129, 129, '7761e1a0-1318-48a2-8449-4bf2680b3456', 1799141226425, 1, 'resource-lane', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.2a', :data129),
	(130, 130, '884bbbd8-1fab-4ed7-9ce5-6daaf2682638', 1799141226430, 1, 'offering-lane', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.2b', :data130),
	(131, 135, '359de172-3ef7-4817-bf79-ed046bcae8aa', 1799141226442, 1, 'cart-F81H9GG4YJQV', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.2c', :data131),
	(132, 135, '359de172-3ef7-4817-bf79-ed046bcae8aa', 1799141226442, 2, 'resource-lane', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2c', :data132),
	(133, 135, '359de172-3ef7-4817-bf79-ed046bcae8aa', 1799141226442, 2, 'cart-F81H9GG4YJQV', 'BookingRepriced', 'admin:configured', 'LS70IANa3wE.2c', :data133),
	(134, 135, '359de172-3ef7-4817-bf79-ed046bcae8aa', 1799141226442, 1, 'uses-WELCOME', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2c', :data134),
	(135, 135, '359de172-3ef7-4817-bf79-ed046bcae8aa', 1799141226442, 1, 'uses-WELCOME:reader', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2c', :data135),
	(136, 140, 'afa44021-5731-454e-a5cf-6bbafb51bafc', 1799141226446, 3, 'cart-F81H9GG4YJQV', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.2d', :data136),
	(137, 140, 'afa44021-5731-454e-a5cf-6bbafb51bafc', 1799141226446, 2, 'uses-WELCOME', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2d', :data137),
	(138, 140, 'afa44021-5731-454e-a5cf-6bbafb51bafc', 1799141226446, 2, 'uses-WELCOME:reader', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2d', :data138),
	(139, 140, 'afa44021-5731-454e-a5cf-6bbafb51bafc', 1799141226446, 3, 'resource-lane', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2d', :data139),
	(140, 140, 'afa44021-5731-454e-a5cf-6bbafb51bafc', 1799141226446, 4, 'cart-F81H9GG4YJQV', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.2d', :data140),
	(141, 141, 'a348241f-1424-4eb5-91b7-49ed78f261cc', 1799141226457, 5, 'cart-F81H9GG4YJQV', 'PaymentOpened', 'system:stripe', '310b1c21-9ef1-4ae7-9263-8ca31d513c0c', :data141),
	(142, 146, '3ef74f02-08cd-4a65-a5d0-a9517b2d7b79', 1799141226466, 6, 'cart-F81H9GG4YJQV', 'PaymentReceived', 'system:stripe', 'c3fbd692-9505-4773-a06c-638fd2b6656f', :data142),
	(143, 146, '3ef74f02-08cd-4a65-a5d0-a9517b2d7b79', 1799141226466, 7, 'cart-F81H9GG4YJQV', 'BookingConfirmed', 'system:stripe', 'c3fbd692-9505-4773-a06c-638fd2b6656f', :data143),
	(144, 146, '3ef74f02-08cd-4a65-a5d0-a9517b2d7b79', 1799141226466, 3, 'uses-WELCOME', 'HoldConfirmed', 'system:stripe', 'c3fbd692-9505-4773-a06c-638fd2b6656f', :data144),
	(145, 146, '3ef74f02-08cd-4a65-a5d0-a9517b2d7b79', 1799141226466, 3, 'uses-WELCOME:reader', 'HoldConfirmed', 'system:stripe', 'c3fbd692-9505-4773-a06c-638fd2b6656f', :data145),
	(146, 146, '3ef74f02-08cd-4a65-a5d0-a9517b2d7b79', 1799141226466, 4, 'resource-lane', 'HoldConfirmed', 'system:stripe', 'c3fbd692-9505-4773-a06c-638fd2b6656f', :data146),
	(147, 147, 'fb6c3712-3171-4fc6-b350-bf640a8034cf', 1799141226481, 1, 'promo-PAIR', 'PromoCodeDefined', 'admin:configured', 'LS70IANa3wE.2g', :data147),
	(148, 149, 'e0964b04-95cf-41bf-b22d-cf89b56da1ac', 1799141226484, 1, 'cart-F81HZZHM9XD8', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.2h', :data148),
	(149, 149, 'e0964b04-95cf-41bf-b22d-cf89b56da1ac', 1799141226484, 5, 'resource-lane', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2h', :data149),
	(150, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 2, 'cart-F81HZZHM9XD8', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.2i', :data150),
	(151, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 6, 'resource-lane', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2i', :data151),
	(152, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 3, 'cart-F81HZZHM9XD8', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.2i', :data152),
	(153, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 7, 'resource-lane', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2i', :data153),
	(154, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 4, 'cart-F81HZZHM9XD8', 'BookingRepriced', 'admin:configured', 'LS70IANa3wE.2i', :data154),
	(155, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 1, 'uses-PAIR', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2i', :data155),
	(156, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 1, 'uses-PAIR:reader', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2i', :data156),
	(157, 157, '76623cb7-f60b-4ca6-a6cc-c5b0161292f5', 1799141226491, 5, 'cart-F81HZZHM9XD8', 'BookingRepriced', 'admin:configured', 'LS70IANa3wE.2i', :data157),
	(158, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 6, 'cart-F81HZZHM9XD8', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.2j', :data158),
	(159, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 2, 'uses-PAIR', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2j', :data159),
	(160, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 2, 'uses-PAIR:reader', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2j', :data160),
	(161, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 8, 'resource-lane', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2j', :data161),
	(162, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 7, 'cart-F81HZZHM9XD8', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.2j', :data162),
	(163, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 9, 'resource-lane', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2j', :data163),
	(164, 164, '8e213a0c-cc66-49df-94f5-8909ddb75524', 1799141226495, 8, 'cart-F81HZZHM9XD8', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.2j', :data164),
	(165, 165, '1ce815c0-08b3-40e5-9702-4feb54b242fe', 1799141226500, 9, 'cart-F81HZZHM9XD8', 'PaymentOpened', 'system:stripe', '57d33cf3-3bbd-49d9-89c3-98f8028268d6', :data165),
	(166, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 10, 'cart-F81HZZHM9XD8', 'PaymentReceived', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data166),
	(167, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 11, 'cart-F81HZZHM9XD8', 'BookingConfirmed', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data167),
	(168, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 3, 'uses-PAIR', 'HoldConfirmed', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data168),
	(169, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 3, 'uses-PAIR:reader', 'HoldConfirmed', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data169),
	(170, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 10, 'resource-lane', 'HoldConfirmed', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data170),
	(171, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 12, 'cart-F81HZZHM9XD8', 'BookingConfirmed', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data171),
	(172, 172, '2ee9dcb8-b87b-4c1a-b936-868cb9a27ca5', 1799141226505, 11, 'resource-lane', 'HoldConfirmed', 'system:stripe', '77138aa4-b0c3-4799-a127-1ca04bbb6280', :data172),
	(173, 177, '573f6f1e-2539-4aad-93b8-066690c83239', 1799141226509, 13, 'cart-F81HZZHM9XD8', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.2m', :data173),
	(174, 177, '573f6f1e-2539-4aad-93b8-066690c83239', 1799141226509, 12, 'resource-lane', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.2m', :data174),
	(175, 177, '573f6f1e-2539-4aad-93b8-066690c83239', 1799141226509, 14, 'cart-F81HZZHM9XD8', 'BookingRepriced', 'admin:configured', 'LS70IANa3wE.2m', :data175),
	(176, 177, '573f6f1e-2539-4aad-93b8-066690c83239', 1799141226509, 15, 'cart-F81HZZHM9XD8', 'RefundWithheld', 'admin:configured', 'LS70IANa3wE.2m', :data176),
	(177, 177, '573f6f1e-2539-4aad-93b8-066690c83239', 1799141226509, 16, 'cart-F81HZZHM9XD8', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.2m', :data177),
	(178, 182, '1eff9ada-ea53-4b54-bf68-8e8c35b74ce1', 1799141226557, 17, 'cart-F81HZZHM9XD8', 'RefundStarted', 'system:stripe', '9a9e2c9d-7771-4f73-8b3d-adb34317ba76', :data178),
	(179, 182, '1eff9ada-ea53-4b54-bf68-8e8c35b74ce1', 1799141226557, 18, 'cart-F81HZZHM9XD8', 'RefundSucceeded', 'system:stripe', '9a9e2c9d-7771-4f73-8b3d-adb34317ba76', :data179),
	(180, 182, '1eff9ada-ea53-4b54-bf68-8e8c35b74ce1', 1799141226557, 1, 'guestlink-04570aa46c99141546124fb06267cd5399d78f036173b1f27054867a2c7c6bcb', 'GuestLinkIssued', 'system:mail', '8d77d3aa-2272-4d51-85f9-26d8001804fc', :data180),
	(181, 182, '1eff9ada-ea53-4b54-bf68-8e8c35b74ce1', 1799141226557, 1, 'guestlink-649092c7196f097c33133aeab008ffd6907fee95d9f21159a54736c14430ce75', 'GuestLinkIssued', 'system:mail', '4e30c91b-7bf4-4103-9912-f16683736386', :data181),
	(182, 182, '1eff9ada-ea53-4b54-bf68-8e8c35b74ce1', 1799141226557, 1, 'guestlink-be7d71933d994f9a41e7813743ff68ffbe54aecbd240704fbccb9503a1371bc3', 'GuestLinkIssued', 'system:mail', '4e30c91b-7bf4-4103-9912-f16683736386', :data182),
	(183, 183, '5996af6a-fc52-4175-a71a-08444125e22d', 1799141226813, 1, 'guestlink-2d2e85ba917d22f1b63f6bbf97088df54d7c9b356417f1bc43131fb07101fc22', 'GuestLinkIssued', 'system:mail', 'b0162dd2-6fb8-49f4-bdcd-519e0a8d9738', :data183),
	(184, 184, 'a9c69d48-37ee-45ea-b76a-526041ba0785', 1799141227079, 1, 'resource-court', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.2p', :data184),
	(185, 185, '7a283519-e8ef-4eab-ba94-b34540ea906b', 1799141227083, 1, 'offering-court', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.2q', :data185),
	(186, 187, '2025a3e0-9948-4b9d-a956-60db618ed45d', 1799141227087, 1, 'cart-F81H8NWDHDT5', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.2r', :data186),
	(187, 187, '2025a3e0-9948-4b9d-a956-60db618ed45d', 1799141227087, 2, 'resource-court', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.2r', :data187),
	(188, 190, '9bd7a24b-8c02-4761-9fd3-45736c84d99e', 1799141227090, 2, 'cart-F81H8NWDHDT5', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.2s', :data188),
	(189, 190, '9bd7a24b-8c02-4761-9fd3-45736c84d99e', 1799141227090, 3, 'resource-court', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.2s', :data189),
	(190, 190, '9bd7a24b-8c02-4761-9fd3-45736c84d99e', 1799141227090, 3, 'cart-F81H8NWDHDT5', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.2s', :data190),
	(191, 191, '5e6014d4-33ab-4825-b2f8-05008350be82', 1799141227095, 4, 'cart-F81H8NWDHDT5', 'PaymentOpened', 'system:stripe', '9b8d2cb5-364c-49c6-8e5f-162e548cc1dc', :data191),
	(192, 194, '96e2dec2-bdd7-4330-be20-f6250ec3f82a', 1799141227101, 5, 'cart-F81H8NWDHDT5', 'PaymentReceived', 'system:stripe', '997ccdf8-be06-45ad-b78a-a24ee7e977d7', :data192),
	(193, 194, '96e2dec2-bdd7-4330-be20-f6250ec3f82a', 1799141227101, 6, 'cart-F81H8NWDHDT5', 'BookingConfirmed', 'system:stripe', '997ccdf8-be06-45ad-b78a-a24ee7e977d7', :data193),
	(194, 194, '96e2dec2-bdd7-4330-be20-f6250ec3f82a', 1799141227101, 4, 'resource-court', 'HoldConfirmed', 'system:stripe', '997ccdf8-be06-45ad-b78a-a24ee7e977d7', :data194),
	(195, 197, '839e82c6-a49d-440c-ba8d-278ecf900fc6', 1799141227106, 7, 'cart-F81H8NWDHDT5', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.2v', :data195),
	(196, 197, '839e82c6-a49d-440c-ba8d-278ecf900fc6', 1799141227106, 5, 'resource-court', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.2v', :data196),
	(197, 197, '839e82c6-a49d-440c-ba8d-278ecf900fc6', 1799141227106, 8, 'cart-F81H8NWDHDT5', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.2v', :data197),
	(198, 199, '39e969e9-b2a6-45e4-9897-6826f0ef60fb', 1799141227139, 1, 'guestlink-0babb5d0c7a5299bee18f80fe8ce83d7e78c38b7d6a6a183921e6db1e0bf70f7', 'GuestLinkIssued', 'system:mail', '77b37090-516d-4802-a5bd-e932cfd7e924', :data198),
	(199, 199, '39e969e9-b2a6-45e4-9897-6826f0ef60fb', 1799141227139, 9, 'cart-F81H8NWDHDT5', 'StripeCallFailed', 'system:stripe', 'ca358234-309c-4192-8280-d0426cb3a0ef', :data199),
	(200, 201, '55d99743-8a77-4c93-8b82-e7259e296954', 1799141227166, 10, 'cart-F81H8NWDHDT5', 'RefundStarted', 'system:stripe', '6eee808f-45cc-4185-bf1c-e26ffbf277dc', :data200),
	(201, 201, '55d99743-8a77-4c93-8b82-e7259e296954', 1799141227166, 11, 'cart-F81H8NWDHDT5', 'RefundSucceeded', 'system:stripe', '6eee808f-45cc-4185-bf1c-e26ffbf277dc', :data201),
	(202, 202, '8e79b1be-98fd-43c8-916f-cb33529fffe8', 1799141227183, 12, 'cart-F81H8NWDHDT5', 'RefundFailed', 'system:stripe', '9630fece-148e-4ddd-9564-9404f1806d65', :data202),
	(203, 203, '58229ea3-b7dc-4f3b-80dd-2c7b9e2ea9f6', 1799141227654, 1, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.30', :data203),
	(204, 204, 'd834e4fe-7c03-4724-b00b-f392d5a3fe84', 1799141287687, 2, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.31', :data204),
	(205, 207, 'd6746651-428e-4d62-abc6-78a3b002781f', 1799141347724, 13, 'cart-F81H8NWDHDT5', 'RefundReplaced', 'admin:configured', 'LS70IANa3wE.33', :data205),
	(206, 207, 'd6746651-428e-4d62-abc6-78a3b002781f', 1799141347724, 14, 'cart-F81H8NWDHDT5', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.33', :data206),
	(207, 207, 'd6746651-428e-4d62-abc6-78a3b002781f', 1799141347724, 15, 'cart-F81H8NWDHDT5', 'RefundSucceeded', 'admin:configured', 'LS70IANa3wE.33', :data207),
	(208, 208, 'a9f53a3c-2b14-442b-bf9b-e69e6a335de3', 1799141347729, 1, 'resource-studio', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.34', :data208),
	(209, 209, '91947c07-95d8-4cd8-98bc-d2b40185498c', 1799141347733, 1, 'offering-studio', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.35', :data209),
	(210, 211, '4d1ec08a-2601-42a3-a74b-cc16532539f3', 1799141347736, 1, 'cart-F81HPZT2VR5A', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.36', :data210),
	(211, 211, '4d1ec08a-2601-42a3-a74b-cc16532539f3', 1799141347736, 2, 'resource-studio', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.36', :data211),
	(212, 214, '6d993c1e-1213-47ec-b1d9-736456a1ff9d', 1799141347739, 2, 'cart-F81HPZT2VR5A', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.37', :data212),
	(213, 214, '6d993c1e-1213-47ec-b1d9-736456a1ff9d', 1799141347739, 3, 'resource-studio', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.37', :data213),
	(214, 214, '6d993c1e-1213-47ec-b1d9-736456a1ff9d', 1799141347739, 3, 'cart-F81HPZT2VR5A', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.37', :data214),
	(215, 215, 'aa102e5c-234f-4589-bdff-26f9f6d93760', 1799141347743, 4, 'cart-F81HPZT2VR5A', 'PaymentOpened', 'system:stripe', '1b4ca4ed-c67b-42ea-b91b-cab1baa2032a', :data215),
	(216, 218, '9964f43a-64f8-44c1-9cca-6541ae67bd1a', 1799141347747, 5, 'cart-F81HPZT2VR5A', 'PaymentAuthorised', 'system:stripe', '107a957a-a0a7-46ef-97f2-3d6ab134f57f', :data216),
	(217, 218, '9964f43a-64f8-44c1-9cca-6541ae67bd1a', 1799141347747, 6, 'cart-F81HPZT2VR5A', 'BookingSubmitted', 'system:stripe', '107a957a-a0a7-46ef-97f2-3d6ab134f57f', :data217),
	(218, 218, '9964f43a-64f8-44c1-9cca-6541ae67bd1a', 1799141347747, 4, 'resource-studio', 'HoldExtended', 'system:stripe', '107a957a-a0a7-46ef-97f2-3d6ab134f57f', :data218),
	(219, 221, 'b3f3c9f9-7387-41f4-8bf1-e9c638d49fcf', 1799141347750, 7, 'cart-F81HPZT2VR5A', 'BookingApproved', 'admin:configured', 'LS70IANa3wE.3a', :data219),
	(220, 221, 'b3f3c9f9-7387-41f4-8bf1-e9c638d49fcf', 1799141347750, 8, 'cart-F81HPZT2VR5A', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.3a', :data220),
	(221, 221, 'b3f3c9f9-7387-41f4-8bf1-e9c638d49fcf', 1799141347750, 5, 'resource-studio', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.3a', :data221),
	(222, 224, '3f110bb9-d005-4832-ba52-42be257c913b', 1799141347754, 9, 'cart-F81HPZT2VR5A', 'PaymentReceived', 'system:stripe', '305b7565-7587-4cf5-a1e6-fe16ba395fc5', :data222),
	(223, 224, '3f110bb9-d005-4832-ba52-42be257c913b', 1799141347754, 10, 'cart-F81HPZT2VR5A', 'BookingConfirmed', 'system:stripe', '305b7565-7587-4cf5-a1e6-fe16ba395fc5', :data223),
	(224, 224, '3f110bb9-d005-4832-ba52-42be257c913b', 1799141347754, 6, 'resource-studio', 'HoldConfirmed', 'system:stripe', '305b7565-7587-4cf5-a1e6-fe16ba395fc5', :data224),
	(225, 225, '241ceec3-77d8-4b24-afa5-e1c8ad5466f7', 1799141347793, 1, 'guestlink-9e1f44da0c51c2db4b92349bec87c86577876ce660bbbbfd633ac60861177c6e', 'GuestLinkIssued', 'system:mail', 'ba2706b3-8a80-491a-bc5b-ee5a76fb1bc4', :data225),
	(226, 226, '74b12958-5d64-4737-9b87-71452a4bb1ae', 1799141347919, 1, 'guestlink-1ec5414804d90cd351371d74fdfd1f8fd8a306578bfcd7c93012245b13898f18', 'GuestLinkIssued', 'system:mail', '302c43a0-d4ae-497f-9e26-89b525906c76', :data226),
	(227, 227, '4a132abb-db8b-4ff2-bd66-a75ca0ee28a4', 1799141348060, 11, 'cart-F81HPZT2VR5A', 'DisputeRecorded', 'system:stripe', '5d480275-7419-453c-84d1-44c506c6d93b', :data227),
	(228, 228, '8accb8d5-e20f-4f78-919a-bfc3a5f6cb4d', 1799141348073, 12, 'cart-F81HPZT2VR5A', 'DisputeRecorded', 'system:stripe', '565bc44f-961b-43bf-973a-11959d944755', :data228),
	(229, 229, '157d9e61-e39e-4eb9-9b76-31327fce6054', 1799141348116, 13, 'cart-F81HPZT2VR5A', 'PaymentReviewed', 'admin:configured', 'LS70IANa3wE.3h', :data229),
	(230, 231, 'cb68d5ee-ad3d-476f-95fb-cb599d10f2c7', 1799141348121, 1, 'cart-F81HJ0VWXHR1', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.3i', :data230),
	(231, 231, 'cb68d5ee-ad3d-476f-95fb-cb599d10f2c7', 1799141348121, 6, 'resource-court', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.3i', :data231),
	(232, 234, '6382efa3-31e1-48a4-b1bb-f20320cca563', 1799141348124, 2, 'cart-F81HJ0VWXHR1', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.3j', :data232),
	(233, 234, '6382efa3-31e1-48a4-b1bb-f20320cca563', 1799141348124, 7, 'resource-court', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.3j', :data233),
	(234, 234, '6382efa3-31e1-48a4-b1bb-f20320cca563', 1799141348124, 3, 'cart-F81HJ0VWXHR1', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.3j', :data234),
	(235, 235, '043f244f-3444-4dde-aaae-47c7cc7460dc', 1799141348128, 4, 'cart-F81HJ0VWXHR1', 'PaymentOpened', 'system:stripe', 'bceea155-37cd-4867-af55-d8ef70ab5047', :data235),
	(236, 238, 'c760836b-b04a-4769-97a7-2a9d947b461f', 1799141348132, 5, 'cart-F81HJ0VWXHR1', 'PaymentProcessing', 'system:stripe', '9108c0dd-015f-4f0f-95a6-19026a71c2c1', :data236),
	(237, 238, 'c760836b-b04a-4769-97a7-2a9d947b461f', 1799141348132, 6, 'cart-F81HJ0VWXHR1', 'BookingExtended', 'system:stripe', '9108c0dd-015f-4f0f-95a6-19026a71c2c1', :data237),
	(238, 238, 'c760836b-b04a-4769-97a7-2a9d947b461f', 1799141348132, 8, 'resource-court', 'HoldExtended', 'system:stripe', '9108c0dd-015f-4f0f-95a6-19026a71c2c1', :data238),
	(239, 241, 'be0e1fea-e134-4e5c-b9fa-686385d2c497', 1799141348139, 7, 'cart-F81HJ0VWXHR1', 'PaymentDeclined', 'system:stripe', 'bd7ec9ba-956a-4bca-bed2-90d854d7cf83', :data239),
	(240, 241, 'be0e1fea-e134-4e5c-b9fa-686385d2c497', 1799141348139, 8, 'cart-F81HJ0VWXHR1', 'BookingExtensionWithdrawn', 'system:stripe', 'bd7ec9ba-956a-4bca-bed2-90d854d7cf83', :data240),
	(241, 241, 'be0e1fea-e134-4e5c-b9fa-686385d2c497', 1799141348139, 9, 'resource-court', 'HoldExtended', 'system:stripe', 'bd7ec9ba-956a-4bca-bed2-90d854d7cf83', :data241),
	(242, 242, '3d9269fa-80a9-455f-b47b-a4ef73cf1480', 1799141348284, 1, 'guestlink-e2a416c53a14ceb97956762fcb372bc3cb43df0e8e1cfc2549ad2363bb6df14d', 'GuestLinkIssued', 'system:mail', 'fddf00ba-dad5-4f2d-9938-9a627ed8e589', :data242),
	(243, 244, '6174bc7f-fb5f-442c-a98a-d9086bdf5ee5', 1799141348422, 9, 'cart-F81HJ0VWXHR1', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.3o', :data243),
	(244, 244, '6174bc7f-fb5f-442c-a98a-d9086bdf5ee5', 1799141348422, 10, 'resource-court', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.3o', :data244),
	(245, 246, '636385a1-0af8-44b1-bc20-0f3fbe8521cd', 1799141348425, 1, 'cart-F81HN9XWSR2X', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.3p', :data245),
	(246, 246, '636385a1-0af8-44b1-bc20-0f3fbe8521cd', 1799141348425, 11, 'resource-court', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.3p', :data246),
	(247, 249, '8376d084-78fb-441f-afc7-bb3699d055eb', 1799141348427, 2, 'cart-F81HN9XWSR2X', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.3q', :data247),
	(248, 249, '8376d084-78fb-441f-afc7-bb3699d055eb', 1799141348427, 12, 'resource-court', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.3q', :data248),
	(276, 276, '9e7eaf17-929d-4334-8c31-d4fab1036616', 1799141348847, 1, 'guestlink-9a914328aee3b0d75ef40758909488ddfc20bc5bba1457dc8401543e3497a4f0', 'GuestLinkIssued', 'system:mail', '3f5a494d-ac02-4904-b2d5-086b156da9ed', :data272),
	(249, 249, '8376d084-78fb-441f-afc7-bb3699d055eb', 1799141348427, 3, 'cart-F81HN9XWSR2X', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.3q', :data249),
	(250, 250, '422cc14c-c70f-4339-bc10-512fc707d011', 1799141348431, 4, 'cart-F81HN9XWSR2X', 'PaymentOpened', 'system:stripe', '1ec0ffef-afa1-47a6-84d7-4cabb5b4333a', :data250),
	(251, 253, '0dc7f258-543e-4e4d-a11b-6dd9792b9720', 1799141348435, 5, 'cart-F81HN9XWSR2X', 'PaymentReceived', 'system:stripe', '2da238e2-88dd-4a8e-bff2-ed0ab9f5f18c', :data251),
	(252, 253, '0dc7f258-543e-4e4d-a11b-6dd9792b9720', 1799141348435, 6, 'cart-F81HN9XWSR2X', 'BookingConfirmed', 'system:stripe', '2da238e2-88dd-4a8e-bff2-ed0ab9f5f18c', :data252),
	(253, 253, '0dc7f258-543e-4e4d-a11b-6dd9792b9720', 1799141348435, 13, 'resource-court', 'HoldConfirmed', 'system:stripe', '2da238e2-88dd-4a8e-bff2-ed0ab9f5f18c', :data253),
	(254, 254, 'e185ac56-ddaf-4679-a62b-4ef03a2e0922', 1799141348449, 7, 'cart-F81HN9XWSR2X', 'DisputeRecorded', 'system:stripe', '1dd67c90-ca42-49b1-8c69-e7877ccaa1a3', :data254),
	(255, 255, 'f3c8ed70-867c-4302-bf32-65c07fba65de', 1799141348459, 8, 'cart-F81HN9XWSR2X', 'DisputeRecorded', 'system:stripe', 'bef17443-decd-4570-9184-8182a0276af6', :data255),
	(256, 256, 'e8537230-2f90-44d9-8d00-980bea34a629', 1799141348497, 1, 'guestlink-8704e3e20428233d6206453884cf24cb09adb418fd9dc4be02ef5f5628ec2dd6', 'GuestLinkIssued', 'system:mail', 'cabe97c9-f722-41b6-bc88-8dc56ec5dbc7', :data256),
	(257, 257, '84b306b4-40f4-4a05-a239-597054d4ec6e', 1799141348503, 10, 'cart-F81HJ0VWXHR1', 'PaymentVoided', 'system:stripe', 'c5609c61-4e99-4faf-9833-e144d3304ee9', :data257),
	(258, 260, '77da9425-04e9-4185-a7a5-963849f31ee6', 1799141348661, 9, 'cart-F81HN9XWSR2X', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.3x', :data258),
	(259, 260, '77da9425-04e9-4185-a7a5-963849f31ee6', 1799141348661, 14, 'resource-court', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.3x', :data259),
	(260, 260, '77da9425-04e9-4185-a7a5-963849f31ee6', 1799141348661, 10, 'cart-F81HN9XWSR2X', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.3x', :data260),
	(261, 261, '9068f181-0515-453e-aa2b-a9958e5fbccd', 1799141348666, 1, 'resource-locker', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.3y', :data261),
	(262, 262, '3d26ab2f-aad4-4121-a46e-600740c0c1d9', 1799141348670, 1, 'offering-locker', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.3z', :data262),
	(263, 264, '677d2776-9677-4e8d-a3da-c578d722770b', 1799141348676, 1, 'cart-F81HS4KZ1R46', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.41', :data263),
	(264, 264, '677d2776-9677-4e8d-a3da-c578d722770b', 1799141348676, 2, 'resource-locker', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.41', :data264),
	(265, 267, '8e8ea0b9-81d6-4109-8345-58551252d522', 1799141348679, 2, 'cart-F81HS4KZ1R46', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.42', :data265),
	(266, 267, '8e8ea0b9-81d6-4109-8345-58551252d522', 1799141348679, 3, 'resource-locker', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.42', :data266),
	(267, 267, '8e8ea0b9-81d6-4109-8345-58551252d522', 1799141348679, 3, 'cart-F81HS4KZ1R46', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.42', :data267),
	(268, 268, '0caaca4d-9e3c-400e-a2f9-fedb7d26ad9e', 1799141348685, 4, 'cart-F81HS4KZ1R46', 'PaymentOpened', 'system:stripe', '5338c375-2989-450f-a148-3388bebc7821', :data268),
	(269, 271, 'c7b4af4b-8a28-4c81-b10b-fdc7a28efad8', 1799141348689, 5, 'cart-F81HS4KZ1R46', 'PaymentReceived', 'system:stripe', 'c216ad29-7a95-4f0b-a76a-20219a5b9944', :data269),
	(270, 271, 'c7b4af4b-8a28-4c81-b10b-fdc7a28efad8', 1799141348689, 6, 'cart-F81HS4KZ1R46', 'BookingConfirmed', 'system:stripe', 'c216ad29-7a95-4f0b-a76a-20219a5b9944', :data270),
	(271, 271, 'c7b4af4b-8a28-4c81-b10b-fdc7a28efad8', 1799141348689, 4, 'resource-locker', 'HoldConfirmed', 'system:stripe', 'c216ad29-7a95-4f0b-a76a-20219a5b9944', :data271),
	(272, 272, '68374029-dfe3-4928-8175-7671b5156315', 1799141348721, 1, 'guestlink-aa214a1ab5f98eebe93b1a30fd5aaf70b847c9f3b63a799b4ff45a2201176429', 'GuestLinkIssued', 'system:mail', '8bb66670-2eeb-4552-b5e4-cc1f821d40f1', :data276),
	(273, 273, '6f5958ef-cd8d-4918-90a7-b66b51b52291', 1799141348728, 7, 'cart-F81HS4KZ1R46', 'PaymentRequested', 'system:sweeper', '633c295e-43e1-4f8f-8958-38a0933c7f23', :data273),
	(274, 275, 'f55e2611-a2e3-4b4c-91f1-d65c34c5b045', 1799141348739, 8, 'cart-F81HS4KZ1R46', 'ChargeRefused', 'system:stripe', '324d335a-deb6-47c7-b403-d433de2cd0e4', :data274),
	(275, 275, 'f55e2611-a2e3-4b4c-91f1-d65c34c5b045', 1799141348739, 9, 'cart-F81HS4KZ1R46', 'PaymentVoided', 'system:stripe', '324d335a-deb6-47c7-b403-d433de2cd0e4', :data275),
	(277, 279, '6c857d9f-d30a-4f97-bf53-066f47d1b749', 1799141348990, 10, 'cart-F81HS4KZ1R46', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.46', :data277),
	(278, 279, '6c857d9f-d30a-4f97-bf53-066f47d1b749', 1799141348990, 5, 'resource-locker', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.46', :data278),
	(279, 279, '6c857d9f-d30a-4f97-bf53-066f47d1b749', 1799141348990, 11, 'cart-F81HS4KZ1R46', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.46', :data279),
	(280, 281, 'c1fbdaad-4655-419d-84b2-1c9cd75dd85d', 1799141349020, 12, 'cart-F81HS4KZ1R46', 'RefundStarted', 'system:stripe', '911b3b65-21fc-4d48-a0d0-588bbb17dd75', :data280),
	(281, 281, 'c1fbdaad-4655-419d-84b2-1c9cd75dd85d', 1799141349020, 13, 'cart-F81HS4KZ1R46', 'RefundSucceeded', 'system:stripe', '911b3b65-21fc-4d48-a0d0-588bbb17dd75', :data281),
	(282, 282, 'e2cacfe4-16f5-43a3-a9d9-21350305a2ac', 1799141349280, 1, 'resource-boat', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.49', :data282),
	(283, 283, 'a3272d71-f07f-46a9-bd5c-38b61c3ef11d', 1799141349285, 1, 'offering-boat', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.4a', :data283),
	(284, 285, '1e92f7ad-7826-41cd-940a-c47930fc4141', 1799141349287, 1, 'cart-F81H5E8V3QFY', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.4b', :data284),
	(285, 285, '1e92f7ad-7826-41cd-940a-c47930fc4141', 1799141349287, 2, 'resource-boat', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.4b', :data285),
	(286, 288, '233a3c44-8c54-4ebf-8262-32fc3bda7e59', 1799141349290, 2, 'cart-F81H5E8V3QFY', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.4c', :data286),
	(287, 288, '233a3c44-8c54-4ebf-8262-32fc3bda7e59', 1799141349290, 3, 'resource-boat', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.4c', :data287),
	(288, 288, '233a3c44-8c54-4ebf-8262-32fc3bda7e59', 1799141349290, 3, 'cart-F81H5E8V3QFY', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.4c', :data288),
	(289, 289, 'dc898fde-f6c4-4ef8-84c6-e3d56fd4a073', 1799141349293, 4, 'cart-F81H5E8V3QFY', 'PaymentOpened', 'system:stripe', 'ad04d1f8-3fe2-4075-92d8-52ec9a48e197', :data289),
	(290, 292, '6142c1f3-2571-458c-84c0-d25ffbabba7b', 1799141349298, 5, 'cart-F81H5E8V3QFY', 'PaymentReceived', 'system:stripe', '2568a53e-0573-46cc-8085-a0ab0c8ceb67', :data290),
	(291, 292, '6142c1f3-2571-458c-84c0-d25ffbabba7b', 1799141349298, 6, 'cart-F81H5E8V3QFY', 'BookingConfirmed', 'system:stripe', '2568a53e-0573-46cc-8085-a0ab0c8ceb67', :data291),
	(292, 292, '6142c1f3-2571-458c-84c0-d25ffbabba7b', 1799141349298, 4, 'resource-boat', 'HoldConfirmed', 'system:stripe', '2568a53e-0573-46cc-8085-a0ab0c8ceb67', :data292),
	(293, 295, 'a0ea4059-80cc-474d-afa4-de543294dcc2', 1799141349302, 7, 'cart-F81H5E8V3QFY', 'BookingResized', 'admin:configured', 'LS70IANa3wE.4f', :data293),
	(294, 295, 'a0ea4059-80cc-474d-afa4-de543294dcc2', 1799141349302, 5, 'resource-boat', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.4f', :data294),
	(295, 295, 'a0ea4059-80cc-474d-afa4-de543294dcc2', 1799141349302, 8, 'cart-F81H5E8V3QFY', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.4f', :data295),
	(296, 298, 'e5009de3-c1f7-4cc8-97de-3a6ff4bef3c2', 1799141349306, 9, 'cart-F81H5E8V3QFY', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.4g', :data296),
	(297, 298, 'e5009de3-c1f7-4cc8-97de-3a6ff4bef3c2', 1799141349306, 10, 'cart-F81H5E8V3QFY', 'MoveHeld', 'admin:configured', 'LS70IANa3wE.4g', :data297),
	(298, 298, 'e5009de3-c1f7-4cc8-97de-3a6ff4bef3c2', 1799141349306, 6, 'resource-boat', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.4g', :data298),
	(299, 299, '5817b2bd-3bd6-46a0-a160-7b80c5e248fd', 1799141349312, 11, 'cart-F81H5E8V3QFY', 'PaymentOpened', 'system:stripe', 'f63f7ce4-31ad-4886-9df9-2ecd2d9028e1', :data299),
	(300, 302, '5f87a5d3-643a-4c88-9906-f8ca325a263f', 1799141349321, 12, 'cart-F81H5E8V3QFY', 'PaymentVoided', 'system:stripe', 'b2a90255-9314-402b-975f-9823d3f097b3', :data300),
	(301, 302, '5f87a5d3-643a-4c88-9906-f8ca325a263f', 1799141349321, 13, 'cart-F81H5E8V3QFY', 'MoveDropped', 'system:stripe', 'b2a90255-9314-402b-975f-9823d3f097b3', :data301),
	(302, 302, '5f87a5d3-643a-4c88-9906-f8ca325a263f', 1799141349321, 7, 'resource-boat', 'HoldReleased', 'system:stripe', 'b2a90255-9314-402b-975f-9823d3f097b3', :data302),
	(303, 305, 'c1095ab1-7c87-46c5-b759-3f36b8d47e9f', 1799141349322, 14, 'cart-F81H5E8V3QFY', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.4i', :data303),
	(304, 305, 'c1095ab1-7c87-46c5-b759-3f36b8d47e9f', 1799141349322, 15, 'cart-F81H5E8V3QFY', 'MoveHeld', 'admin:configured', 'LS70IANa3wE.4i', :data304),
	(305, 305, 'c1095ab1-7c87-46c5-b759-3f36b8d47e9f', 1799141349322, 8, 'resource-boat', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.4i', :data305),
	(306, 306, '1b2bb007-768f-43a1-9fe2-2e0d93266877', 1799141349326, 16, 'cart-F81H5E8V3QFY', 'PaymentOpened', 'system:stripe', '6762cd1d-6ff3-435e-b5ef-2e6a6cadd0f0', :data306),
	(307, 310, 'b43ab4b7-4276-4404-8a86-742bf4ecf2a2', 1799141349330, 17, 'cart-F81H5E8V3QFY', 'BookingMoved', 'system:stripe', '8ada84fb-14c8-4e09-b0e7-2a481d644db2', :data307),
	(308, 310, 'b43ab4b7-4276-4404-8a86-742bf4ecf2a2', 1799141349330, 9, 'resource-boat', 'HoldReleased', 'system:stripe', '8ada84fb-14c8-4e09-b0e7-2a481d644db2', :data308),
	(309, 310, 'b43ab4b7-4276-4404-8a86-742bf4ecf2a2', 1799141349330, 10, 'resource-boat', 'HoldMoved', 'system:stripe', '8ada84fb-14c8-4e09-b0e7-2a481d644db2', :data309),
	(310, 310, 'b43ab4b7-4276-4404-8a86-742bf4ecf2a2', 1799141349330, 18, 'cart-F81H5E8V3QFY', 'PaymentReceived', 'system:stripe', '8ada84fb-14c8-4e09-b0e7-2a481d644db2', :data310),
	(311, 314, 'aa77b8d5-b222-4e54-95c8-a1604e0dae25', 1799141349337, 19, 'cart-F81H5E8V3QFY', 'BookingTransferred', 'admin:configured', 'LS70IANa3wE.4m', :data311),
	(312, 314, 'aa77b8d5-b222-4e54-95c8-a1604e0dae25', 1799141349337, 20, 'cart-F81H5E8V3QFY', 'BookingNoteChanged', 'admin:configured', 'LS70IANa3wE.4m', :data312),
	(313, 314, 'aa77b8d5-b222-4e54-95c8-a1604e0dae25', 1799141349337, 21, 'cart-F81H5E8V3QFY', 'BookingResized', 'admin:configured', 'LS70IANa3wE.4m', :data313),
	(314, 314, 'aa77b8d5-b222-4e54-95c8-a1604e0dae25', 1799141349337, 11, 'resource-boat', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.4m', :data314),
	(315, 315, 'e839f5aa-89e3-48bd-81a8-93e6bcb0ffad', 1799141349344, 22, 'cart-F81H5E8V3QFY', 'BookingRepriced', 'admin:configured', 'LS70IANa3wE.4n', :data315),
	(316, 316, '8b451dde-bc03-4b78-b0d7-598d0ecb46d7', 1799141349351, 23, 'cart-F81H5E8V3QFY', 'RefundRequested', 'admin:configured', 'LS70IANa3wE.4o', :data316),
	(317, 318, '46b430b4-7c2f-4afa-97c8-e0f3b6c0f259', 1799141349398, 24, 'cart-F81H5E8V3QFY', 'RefundStarted', 'system:stripe', 'a84fea46-28f1-4259-aecd-9744fbe3a30b', :data317),
	(318, 318, '46b430b4-7c2f-4afa-97c8-e0f3b6c0f259', 1799141349398, 25, 'cart-F81H5E8V3QFY', 'RefundSucceeded', 'system:stripe', 'a84fea46-28f1-4259-aecd-9744fbe3a30b', :data318),
	(319, 320, 'daaa0da3-54c3-4497-97cd-b9a80c12a89d', 1799141349404, 26, 'cart-F81H5E8V3QFY', 'RefundStarted', 'system:stripe', 'b05ea6be-c20b-43c4-bb16-31b6c25a3af6', :data319),
	(320, 320, 'daaa0da3-54c3-4497-97cd-b9a80c12a89d', 1799141349404, 27, 'cart-F81H5E8V3QFY', 'RefundSucceeded', 'system:stripe', 'b05ea6be-c20b-43c4-bb16-31b6c25a3af6', :data320),
	(321, 321, '5ede334d-3e5b-4f73-abd8-38394e99ac80', 1799141350272, 1, 'resource-sauna', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.4s', :data321),
	(322, 322, 'ad68bc01-2fe9-452e-b904-2d69ac22f767', 1799141350277, 1, 'offering-sauna', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.4t', :data322),
	(323, 324, '1c91bc01-c0c0-4e6c-9544-26047d2642a7', 1799141350282, 1, 'cart-F81HDTRW5C58', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.4v', :data323),
	(324, 324, '1c91bc01-c0c0-4e6c-9544-26047d2642a7', 1799141350282, 2, 'resource-sauna', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.4v', :data324),
	(325, 326, 'c8e1d5fb-ad97-4dff-a373-058d6b035ac5', 1799141350285, 1, 'cart-F81HVVFR33MN', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.4w', :data325),
	(326, 326, 'c8e1d5fb-ad97-4dff-a373-058d6b035ac5', 1799141350285, 3, 'resource-sauna', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.4w', :data326),
	(327, 329, '02b4cd3b-cb2c-4161-b5a0-8cc37c97454f', 1799141350288, 2, 'cart-F81HDTRW5C58', 'PaymentReceived', 'admin:configured', 'LS70IANa3wE.4x', :data327),
	(328, 329, '02b4cd3b-cb2c-4161-b5a0-8cc37c97454f', 1799141350288, 3, 'cart-F81HDTRW5C58', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.4x', :data328),
	(329, 329, '02b4cd3b-cb2c-4161-b5a0-8cc37c97454f', 1799141350288, 4, 'resource-sauna', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.4x', :data329),
	(330, 332, '3ab705fb-0689-4abe-af57-9a27dd3f40ce', 1799141350291, 2, 'cart-F81HVVFR33MN', 'PaymentReceived', 'admin:configured', 'LS70IANa3wE.4y', :data330),
	(331, 332, '3ab705fb-0689-4abe-af57-9a27dd3f40ce', 1799141350291, 3, 'cart-F81HVVFR33MN', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.4y', :data331),
	(332, 332, '3ab705fb-0689-4abe-af57-9a27dd3f40ce', 1799141350291, 5, 'resource-sauna', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.4y', :data332),
	(333, 333, '69135dcf-a857-41ca-a51c-7bb3f25f5587', 1799141350294, 3, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.4z', :data333),
	(334, 334, '5c7cf07b-e176-4bf6-8ffe-b1d3d3448737', 1799145350319, 1, 'guestlink-c9b7db92bb229db4f4715bdcda5a77baf0cb7273116ecdfdce70737366678c97', 'GuestLinkIssued', 'system:mail', 'a2280717-8afb-4800-829b-b9e43884eddf', :data334),
	(335, 335, '41343910-cec3-4ee9-9176-e1e132bd6ce7', 1799145350321, 1, 'guestlink-5b1b7b00338764c6ab1ae370811177530a3c2fce25ec9d69e31e387bae5cd6f0', 'GuestLinkIssued', 'system:mail', 'ebf455e7-0f8d-43c6-8cdd-9464875d85e1', :data335),
	(336, 336, 'bb000e3d-6db4-4625-8824-6d77380446a0', 1799145350467, 4, 'cart-F81HDTRW5C58', 'BookingStarted', 'admin:configured', 'LS70IANa3wE.50', :data336),
	(337, 337, '753b2402-d9f0-4907-842e-cc7c1d81a920', 1799145350474, 5, 'cart-F81HDTRW5C58', 'BookingAddOnsChanged', 'admin:configured', 'LS70IANa3wE.51', :data337),
	(338, 338, '06a9e78b-e2a6-40ca-b568-f50071d36dd8', 1799145350477, 6, 'cart-F81HDTRW5C58', 'PaymentReceived', 'admin:configured', 'LS70IANa3wE.52', :data338),
	(339, 340, '273876ca-cf2e-4b25-a9fa-39e045d6e397', 1799145350479, 7, 'cart-F81HDTRW5C58', 'BookingCompleted', 'admin:configured', 'LS70IANa3wE.53', :data339),
	(340, 340, '273876ca-cf2e-4b25-a9fa-39e045d6e397', 1799145350479, 6, 'resource-sauna', 'HoldFinished', 'admin:configured', 'LS70IANa3wE.53', :data340),
	(341, 341, '1d33fa4e-33c5-4fa3-9ace-0afa08fd5269', 1799145350485, 8, 'cart-F81HDTRW5C58', 'DeliverySet', 'admin:configured', 'LS70IANa3wE.54', :data341),
	(342, 342, '29d05b05-c574-4e2b-833a-f519d595c446', 1799145350490, 9, 'cart-F81HDTRW5C58', 'DeliverySent', 'admin:configured', 'LS70IANa3wE.55', :data342),
	(343, 344, '265db4c3-129c-453f-b3e7-69ffc6804170', 1799145350493, 4, 'cart-F81HVVFR33MN', 'BookingMarkedNoShow', 'admin:configured', 'LS70IANa3wE.56', :data343),
	(344, 344, '265db4c3-129c-453f-b3e7-69ffc6804170', 1799145350493, 7, 'resource-sauna', 'HoldFinished', 'admin:configured', 'LS70IANa3wE.56', :data344),
	(345, 346, '631832a1-aabb-43ab-8947-df23b76f1c69', 1799145350496, 5, 'cart-F81HVVFR33MN', 'BookingStepUndone', 'admin:configured', 'LS70IANa3wE.57', :data345),
	(346, 346, '631832a1-aabb-43ab-8947-df23b76f1c69', 1799145350496, 8, 'resource-sauna', 'HoldReopened', 'admin:configured', 'LS70IANa3wE.57', :data346),
	(347, 348, '09391627-cd8e-4fa2-bd44-7f39f675a5b4', 1799145350499, 6, 'cart-F81HVVFR33MN', 'BookingMarkedNoShow', 'admin:configured', 'LS70IANa3wE.58', :data347),
	(348, 348, '09391627-cd8e-4fa2-bd44-7f39f675a5b4', 1799145350499, 9, 'resource-sauna', 'HoldFinished', 'admin:configured', 'LS70IANa3wE.58', :data348),
	(349, 349, 'af04ea54-eff3-4164-a73b-0b7d48d3f135', 1799145350532, 1, 'guestlink-666f39ca09707792da438284aad18bc339086de91d1ad16574872eba31200868', 'GuestLinkIssued', 'system:mail', 'a3bab1ad-350b-4f8f-bb34-73fd24f26e2b', :data349),
	(350, 350, 'f9fcd10c-2bf8-44a4-946b-3db2b309faf0', 1799145350654, 1, 'guestlink-0b3e03524fbb71d773e6204d95683d7ef0514e629a88290e32a1cdd7d212ff54', 'GuestLinkIssued', 'system:mail', '19dfe777-8eee-4987-b0da-68769fbd176c', :data350),
	(351, 351, '7e95f587-ad81-4724-a248-e15fd7c692f6', 1799145350775, 1, 'guestlink-9ad6a69e797189bca034bba9545fbcfa0a31bff1a6469c3ac3f0a65376855246', 'GuestLinkIssued', 'system:mail', '9930533a-1939-4ff4-ac41-652445eed3d7', :data351),
	(352, 352, '00d8493c-ab8d-4d55-9bd0-864b86522bff', 1799145350923, 1, 'resource-table', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.5a', :data352),
	(353, 353, '4df44e73-8c4b-4598-a607-24a755d4b5f9', 1799145350926, 1, 'offering-table', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.5b', :data353),
	(354, 354, '4904d2ca-5feb-4269-8eaf-8425a2c82d9b', 1799145350930, 1, 'resource-waiter', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.5c', :data354),
	(386, 391, '6c8edf6d-1202-460d-a867-c5810c7c74f5', 1799145351043, 2, 'cart-F81H4Q0YG5V3', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.5o', :data386),
	(355, 356, 'e33d899c-8134-442a-b011-3a7cd1ef84d5', 1799145350933, 1, 'cart-F81H9CRWNB7W', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.5d', :data355),
	(356, 356, 'e33d899c-8134-442a-b011-3a7cd1ef84d5', 1799145350933, 2, 'resource-table', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.5d', :data356),
	(357, 358, 'e4dcbf13-3447-469c-acd1-4e409f12c7d7', 1799145350938, 1, 'waitlist-F81HSKF9MNJZ', 'EntryJoined', 'admin:configured', 'LS70IANa3wE.5e', :data357),
	(358, 358, 'e4dcbf13-3447-469c-acd1-4e409f12c7d7', 1799145350938, 3, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5e', :data358),
	(359, 360, '8f254593-86f0-427a-90bf-a764594d6bd1', 1799145350944, 1, 'waitlist-F81HSPF7N782', 'EntryJoined', 'admin:configured', 'LS70IANa3wE.5f', :data359),
	(360, 360, '8f254593-86f0-427a-90bf-a764594d6bd1', 1799145350944, 4, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5f', :data360),
	(361, 362, '4417320c-ab65-4196-a33b-1ace576e5d13', 1799145350950, 1, 'waitlist-F81HAX3P27AW', 'EntryJoined', 'admin:configured', 'LS70IANa3wE.5h', :data361),
	(362, 362, '4417320c-ab65-4196-a33b-1ace576e5d13', 1799145350950, 5, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5h', :data362),
	(363, 364, '336feb10-2f85-4680-8b21-f05384a254c5', 1799145350953, 1, 'waitlist-F81HR9540Z58', 'EntryJoined', 'admin:configured', 'LS70IANa3wE.5i', :data363),
	(364, 364, '336feb10-2f85-4680-8b21-f05384a254c5', 1799145350953, 6, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5i', :data364),
	(365, 366, 'c526288c-d52f-4253-83d2-8d69326e4a0b', 1799145350955, 2, 'waitlist-F81HR9540Z58', 'EntryVoided', 'admin:configured', 'LS70IANa3wE.5j', :data365),
	(366, 366, 'c526288c-d52f-4253-83d2-8d69326e4a0b', 1799145350955, 7, 'resource-table', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.5j', :data366),
	(367, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 8, 'resource-table', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.5k', :data367),
	(368, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 2, 'waitlist-F81HSKF9MNJZ', 'EntryRequeued', 'admin:configured', 'LS70IANa3wE.5k', :data368),
	(369, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 9, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5k', :data369),
	(370, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 2, 'resource-waiter', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5k', :data370),
	(371, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 10, 'resource-table', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.5k', :data371),
	(372, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 2, 'waitlist-F81HSPF7N782', 'EntryRequeued', 'admin:configured', 'LS70IANa3wE.5k', :data372),
	(373, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 11, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5k', :data373),
	(374, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 3, 'resource-waiter', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5k', :data374),
	(375, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 12, 'resource-table', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.5k', :data375),
	(376, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 2, 'waitlist-F81HAX3P27AW', 'EntryRequeued', 'admin:configured', 'LS70IANa3wE.5k', :data376),
	(377, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 13, 'resource-table', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5k', :data377),
	(378, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 4, 'resource-waiter', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5k', :data378),
	(379, 379, 'ab70e540-3b65-40f9-bbcf-2bd881cf6dce', 1799145350958, 2, 'offering-table', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.5k', :data379),
	(380, 381, 'e0f724bc-6904-4c2a-b21e-5e0de8589fe1', 1799145350975, 2, 'cart-F81H9CRWNB7W', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.5l', :data380),
	(381, 381, 'e0f724bc-6904-4c2a-b21e-5e0de8589fe1', 1799145350975, 14, 'resource-table', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.5l', :data381),
	(382, 385, 'e6e2878e-6749-44af-92b0-2f7b12296f66', 1799145351008, 1, 'cart-F81H4Q0YG5V3', 'BookingHeld', 'system:waitlist', '522fd52c-b8b7-4884-b7a0-e0165a7ca574', :data382),
	(383, 385, 'e6e2878e-6749-44af-92b0-2f7b12296f66', 1799145351008, 15, 'resource-table', 'HoldPlaced', 'system:waitlist', '522fd52c-b8b7-4884-b7a0-e0165a7ca574', :data383),
	(384, 385, 'e6e2878e-6749-44af-92b0-2f7b12296f66', 1799145351008, 5, 'resource-waiter', 'HoldPlaced', 'system:waitlist', '522fd52c-b8b7-4884-b7a0-e0165a7ca574', :data384),
	(385, 385, 'e6e2878e-6749-44af-92b0-2f7b12296f66', 1799145351008, 3, 'waitlist-F81HSKF9MNJZ', 'EntryOffered', 'system:waitlist', '522fd52c-b8b7-4884-b7a0-e0165a7ca574', :data385),
	(387, 391, '6c8edf6d-1202-460d-a867-c5810c7c74f5', 1799145351043, 16, 'resource-table', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.5o', :data387),
	(388, 391, '6c8edf6d-1202-460d-a867-c5810c7c74f5', 1799145351043, 6, 'resource-waiter', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.5o', :data388),
	(389, 391, '6c8edf6d-1202-460d-a867-c5810c7c74f5', 1799145351043, 4, 'waitlist-F81HSKF9MNJZ', 'EntryPromoted', 'admin:configured', 'LS70IANa3wE.5o', :data399),
	(390, 391, '6c8edf6d-1202-460d-a867-c5810c7c74f5', 1799145351043, 17, 'resource-table', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.5o', :data390),
	(391, 391, '6c8edf6d-1202-460d-a867-c5810c7c74f5', 1799145351043, 7, 'resource-waiter', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.5o', :data391),
	(392, 392, '3577b23e-4189-4089-87cc-b5c87063745d', 1799145351047, 1, 'resource-berth', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.5p', :data392),
	(393, 393, 'fe93df80-a648-4d90-b082-a03d02a647e2', 1799145351051, 1, 'offering-berth', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.5q', :data393),
	(394, 395, '5746ca81-4924-4592-a369-83d81c0acb72', 1799145351055, 1, 'cart-F81HWQVEEMZB', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.5s', :data394),
	(395, 395, '5746ca81-4924-4592-a369-83d81c0acb72', 1799145351055, 2, 'resource-berth', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.5s', :data395),
	(396, 397, 'f8cf2fd8-70ba-457d-84a5-74822bf383c7', 1799145351058, 2, 'cart-F81HWQVEEMZB', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.5t', :data396),
	(397, 397, 'f8cf2fd8-70ba-457d-84a5-74822bf383c7', 1799145351058, 3, 'resource-berth', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.5t', :data397),
	(398, 398, '27a9fd93-987b-4773-b7c7-2d58aa632e0a', 1799145351061, 4, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.5u', :data398),
	(399, 401, 'b047e94f-1a31-4983-8064-d466f554c175', 1799152551081, 3, 'waitlist-F81HAX3P27AW', 'EntryExpired', 'system:waitlist', '361389e0-ea73-4a9f-a47f-379f757d90a1', :data412),
	(400, 401, 'b047e94f-1a31-4983-8064-d466f554c175', 1799152551081, 18, 'resource-table', 'QueueLeft', 'system:waitlist', '361389e0-ea73-4a9f-a47f-379f757d90a1', :data400),
	(401, 401, 'b047e94f-1a31-4983-8064-d466f554c175', 1799152551081, 8, 'resource-waiter', 'QueueLeft', 'system:waitlist', '361389e0-ea73-4a9f-a47f-379f757d90a1', :data401),
	(402, 402, '85cbe376-534b-487b-be95-01614a845985', 1799152551088, 1, 'guestlink-7b6ee71336c6db951ab2ad774d68adbbd08b127a15b3c3d7cd53e85a667c5007', 'GuestLinkIssued', 'system:mail', 'ff2917e9-c114-4346-84b6-8b05cf174bd7', :data402),
	(403, 404, 'bd00923e-0b10-4c3f-83ed-e36feab190b7', 1799152551221, 1, 'waitlist-F81HH8Q5Z7QB', 'EntryJoined', 'admin:configured', 'LS70IANa3wE.5w', :data403),
	(404, 404, 'bd00923e-0b10-4c3f-83ed-e36feab190b7', 1799152551221, 4, 'resource-berth', 'QueueJoined', 'admin:configured', 'LS70IANa3wE.5w', :data404),
	(405, 405, 'cc060bcb-245c-451f-89cc-881f882b2a85', 1799152551239, 2, 'waitlist-F81HH8Q5Z7QB', 'RenewalInvited', 'system:waitlist', '97359979-3de4-4d67-addd-d5f3aeedc2a7', :data405),
	(406, 407, '318448d8-feec-43dd-8f36-c4a61b0e34a9', 1799152551385, 3, 'cart-F81HWQVEEMZB', 'BookingMoved', 'admin:configured', 'LS70IANa3wE.5y', :data406),
	(407, 407, '318448d8-feec-43dd-8f36-c4a61b0e34a9', 1799152551385, 5, 'resource-berth', 'HoldMoved', 'admin:configured', 'LS70IANa3wE.5y', :data407),
	(408, 408, '1f8f27df-5951-49dc-b20a-7de4be6df2b8', 1799152551406, 3, 'waitlist-F81HH8Q5Z7QB', 'OccupantChanged', 'system:waitlist', '59581876-2ec5-46de-8d7e-37919a0e018d', :data408),
	(409, 409, '2928169e-e035-4897-83ba-b2470d50acf3', 1799152551416, 1, 'guestlink-dd5519cf06de240e2157d3aed117ec0e58228398602954f92fa85345ceeae887', 'GuestLinkIssued', 'system:mail', '97be7fec-8351-4fa1-ba0d-74cbdb98d549', :data409),
	(410, 411, '7864426a-ddbd-4c89-a6d4-0d8199b9651e', 1799152551548, 4, 'cart-F81HWQVEEMZB', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.60', :data410),
	(411, 411, '7864426a-ddbd-4c89-a6d4-0d8199b9651e', 1799152551548, 6, 'resource-berth', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.60', :data411),
	(412, 415, '09f9be60-02e9-4377-a3bc-c1b05e487824', 1799152551574, 4, 'waitlist-F81HH8Q5Z7QB', 'OccupantLeft', 'system:waitlist', '4310f1f0-03b7-4504-ab2e-6a5e01a457f4', :data432),
	(413, 415, '09f9be60-02e9-4377-a3bc-c1b05e487824', 1799152551574, 1, 'cart-F81H8WTJV4NN', 'BookingHeld', 'system:waitlist', '4310f1f0-03b7-4504-ab2e-6a5e01a457f4', :data413),
	(414, 415, '09f9be60-02e9-4377-a3bc-c1b05e487824', 1799152551574, 7, 'resource-berth', 'HoldPlaced', 'system:waitlist', '4310f1f0-03b7-4504-ab2e-6a5e01a457f4', :data414),
	(415, 415, '09f9be60-02e9-4377-a3bc-c1b05e487824', 1799152551574, 5, 'waitlist-F81HH8Q5Z7QB', 'EntryOffered', 'system:waitlist', '4310f1f0-03b7-4504-ab2e-6a5e01a457f4', :data415),
	(416, 419, 'c6659863-c611-45c7-992f-b8637303e477', 1799152551723, 6, 'waitlist-F81HH8Q5Z7QB', 'EntryVoided', 'admin:configured', 'LS70IANa3wE.62', :data416),
	(417, 419, 'c6659863-c611-45c7-992f-b8637303e477', 1799152551723, 8, 'resource-berth', 'QueueLeft', 'admin:configured', 'LS70IANa3wE.62', :data417),
	(418, 419, 'c6659863-c611-45c7-992f-b8637303e477', 1799152551723, 2, 'cart-F81H8WTJV4NN', 'BookingCancelled', 'admin:configured', 'LS70IANa3wE.62', :data418),
	(419, 419, 'c6659863-c611-45c7-992f-b8637303e477', 1799152551723, 9, 'resource-berth', 'HoldReleased', 'admin:configured', 'LS70IANa3wE.62', :data419),
	(420, 420, 'fe82b4ca-bb09-48ae-8ea3-bfdee4b19742', 1799152551725, 10, 'resource-berth', 'ResourceListingChanged', 'admin:configured', 'LS70IANa3wE.63', :data420),
	(421, 421, '3f88900c-012b-4e0a-90a3-0b91f6130265', 1799152551766, 1, 'resource-pitch', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.65', :data421),
	(422, 422, 'ca9a9ad4-bb0c-4353-838f-86af85b6bd64', 1799152551770, 1, 'offering-pitch', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.66', :data422),
	(423, 424, 'ab2d28ce-61b7-440f-8c3a-5dba9b092112', 1799152551774, 1, 'cart-F81H72NN4578', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.67', :data423),
	(424, 424, 'ab2d28ce-61b7-440f-8c3a-5dba9b092112', 1799152551774, 2, 'resource-pitch', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.67', :data424),
	(425, 426, '7dc4e0bc-c331-4d5c-80b3-8dba7674dbea', 1799152551788, 2, 'cart-F81H72NN4578', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.68', :data425),
	(426, 426, '7dc4e0bc-c331-4d5c-80b3-8dba7674dbea', 1799152551788, 3, 'resource-pitch', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.68', :data426),
	(427, 428, '49198d2b-e5c3-4369-b08a-7237e11bd581', 1799152551827, 4, 'resource-pitch', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.69', :data427),
	(428, 428, '49198d2b-e5c3-4369-b08a-7237e11bd581', 1799152551827, 1, 'bulk-F81HHCH8YE68', 'BulkActionRequested', 'admin:configured', 'LS70IANa3wE.69', :data428),
	(429, 429, 'ff92e617-bc24-4c61-abdc-dd36275162cb', 1799152551855, 1, 'guestlink-e74356391c67a32d20266d34217f01ad08d7d713ffdf8347205fbe7b2e9660ca', 'GuestLinkIssued', 'system:mail', 'c70e2377-245d-45b2-a479-6342171612a8', :data429),
	(430, 430, '78868c65-eed1-401e-943f-e5873c2591f6', 1799152551865, 2, 'bulk-F81HHCH8YE68', 'BulkActionListed', 'admin:configured', 'd939dcba-1acf-4e39-a862-69cac20f82ed', :data430),
	(431, 432, 'e9e15402-3a0c-447b-91ba-b61d20977854', 1799152551867, 3, 'bulk-F81HHCH8YE68', 'BulkActionAdvanced', 'admin:configured', '42cce12b-389f-4c9b-be90-d946c227fbb0', :data431),
	(432, 432, 'e9e15402-3a0c-447b-91ba-b61d20977854', 1799152551867, 4, 'bulk-F81HHCH8YE68', 'BulkActionFinished', 'admin:configured', '42cce12b-389f-4c9b-be90-d946c227fbb0', :data433),
	(433, 434, 'bd6a7544-90a2-49b8-a66f-7441fd54ff8b', 1799152551995, 5, 'bulk-F81HHCH8YE68', 'BulkActionRetried', 'admin:configured', 'LS70IANa3wE.6b', :data436),
	(434, 434, 'bd6a7544-90a2-49b8-a66f-7441fd54ff8b', 1799152551995, 6, 'bulk-F81HHCH8YE68', 'BulkActionListed', 'admin:configured', 'LS70IANa3wE.6b', :data434),
	(435, 436, 'fe3691da-799a-469b-b4ad-40224bb710b4', 1799152552015, 7, 'bulk-F81HHCH8YE68', 'BulkActionAdvanced', 'admin:configured', '8e0006b1-56fc-44c4-a71e-2c1965cc193f', :data435),
	(436, 436, 'fe3691da-799a-469b-b4ad-40224bb710b4', 1799152552015, 8, 'bulk-F81HHCH8YE68', 'BulkActionFinished', 'admin:configured', '8e0006b1-56fc-44c4-a71e-2c1965cc193f', :data437),
	(437, 437, '40012f21-ea9f-4cf0-a450-ad75c85935bf', 1799152552045, 9, 'bulk-F81HHCH8YE68', 'BulkActionDismissed', 'admin:configured', 'LS70IANa3wE.6d', :data441),
	(438, 438, '671a6ea5-5da6-4a57-83e3-fc4c961c7151', 1799152552056, 1, 'bulk-F81HVJF5ZJ6A', 'BulkActionRequested', 'admin:configured', 'LS70IANa3wE.6e', :data438),
	(439, 439, '3c8249d3-0bab-4fcf-91bc-17c2d88578d3', 1799152552078, 2, 'bulk-F81HVJF5ZJ6A', 'BulkActionListed', 'admin:configured', '2062fa94-8f82-430a-9aed-e53f83e6e3b8', :data439),
	(440, 441, 'f3219346-8e6f-494e-82b7-a269e6fb005c', 1799152552079, 3, 'bulk-F81HVJF5ZJ6A', 'BulkActionAdvanced', 'admin:configured', '00a90c47-5708-415f-992a-d6ca8092feff', :data440),
	(441, 441, 'f3219346-8e6f-494e-82b7-a269e6fb005c', 1799152552079, 4, 'bulk-F81HVJF5ZJ6A', 'BulkActionFinished', 'admin:configured', '00a90c47-5708-415f-992a-d6ca8092feff', :data458),
	(442, 442, '52baa49d-eca1-4721-b6be-eef6b0ad8d7b', 1799152552228, 1, 'bulk-F81H87YZACGG', 'BulkActionRequested', 'admin:configured', 'LS70IANa3wE.6g', :data442),
	(443, 443, 'fca5984c-4370-43c8-ac3f-b180bc4e58a2', 1799152552233, 1, 'resource-matinee', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.6h', :data443),
	(444, 444, 'e15e99c8-d49e-4e92-a74e-378c50c9415f', 1799152552237, 1, 'offering-matinee', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.6i', :data444),
	(445, 447, '5dfb9f49-c725-480e-a47a-5b7a88eb89a7', 1799152552242, 1, 'cart-F81H9YQ1C3DF', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.6j', :data445),
	(446, 447, '5dfb9f49-c725-480e-a47a-5b7a88eb89a7', 1799152552242, 2, 'resource-matinee', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.6j', :data446),
	(447, 447, '5dfb9f49-c725-480e-a47a-5b7a88eb89a7', 1799152552242, 1, 'slots-matinee', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.6j', :data447),
	(448, 450, '7fea110b-2454-4df8-8872-6d3031c8cf22', 1799152552245, 2, 'cart-F81H9YQ1C3DF', 'BookingConfirmed', 'admin:configured', 'LS70IANa3wE.6k', :data448),
	(449, 450, '7fea110b-2454-4df8-8872-6d3031c8cf22', 1799152552245, 3, 'resource-matinee', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.6k', :data449),
	(450, 450, '7fea110b-2454-4df8-8872-6d3031c8cf22', 1799152552245, 2, 'slots-matinee', 'HoldConfirmed', 'admin:configured', 'LS70IANa3wE.6k', :data450),
	(451, 452, '861aae0c-f3fd-4857-9f81-b10768349de1', 1799152552267, 2, 'offering-matinee', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.6l', :data451),
	(452, 452, '861aae0c-f3fd-4857-9f81-b10768349de1', 1799152552267, 1, 'bulk-F81H0XRK78Q0', 'BulkActionRequested', 'admin:configured', 'LS70IANa3wE.6l', :data452),
	(453, 453, '23377890-7aa9-497d-b94d-e32943584826', 1799152552295, 1, 'guestlink-1af8f6fa18ad87aac05ed36902b7ff4bd2589a7c1029080a39f2401040ce4f09', 'GuestLinkIssued', 'system:mail', 'ed48dc09-8f68-47ef-8ffb-a4b34863a98f', :data453),
	(454, 454, 'e3863876-f808-4aab-b5c0-aa0421f1edb2', 1799152552303, 2, 'bulk-F81H87YZACGG', 'BulkActionListed', 'admin:configured', '6387c1fa-cbeb-4caa-a0cb-bd52184fe195', :data454),
	(455, 458, 'a3dd6af6-3916-4178-9adc-e07dd6b7d230', 1799152552305, 3, 'cart-F81H72NN4578', 'BookingCancelled', 'admin:configured', '247246ba-d270-4502-a787-c7c4f246a8db', :data455),
	(456, 458, 'a3dd6af6-3916-4178-9adc-e07dd6b7d230', 1799152552305, 5, 'resource-pitch', 'HoldReleased', 'admin:configured', '247246ba-d270-4502-a787-c7c4f246a8db', :data456),
	(457, 458, 'a3dd6af6-3916-4178-9adc-e07dd6b7d230', 1799152552305, 3, 'bulk-F81H87YZACGG', 'BulkActionAdvanced', 'admin:configured', '247246ba-d270-4502-a787-c7c4f246a8db', :data457),
	(458, 458, 'a3dd6af6-3916-4178-9adc-e07dd6b7d230', 1799152552305, 4, 'bulk-F81H87YZACGG', 'BulkActionFinished', 'admin:configured', '247246ba-d270-4502-a787-c7c4f246a8db', :data465),
	(459, 459, '7f85e674-6be2-4f20-b9c1-b900c271a89c', 1799152552314, 2, 'bulk-F81H0XRK78Q0', 'BulkActionListed', 'admin:configured', '953f0fd0-8585-4ff1-8f04-56e024cc14f7', :data459),
	(460, 465, '1627d575-3fd3-4a80-b085-334d0a8642d3', 1799152552315, 3, 'cart-F81H9YQ1C3DF', 'BookingMoved', 'admin:configured', '25d909c5-bc6f-4045-8826-1319cd5130ca', :data460),
	(461, 465, '1627d575-3fd3-4a80-b085-334d0a8642d3', 1799152552315, 4, 'resource-matinee', 'HoldMoved', 'admin:configured', '25d909c5-bc6f-4045-8826-1319cd5130ca', :data461),
	(462, 465, '1627d575-3fd3-4a80-b085-334d0a8642d3', 1799152552315, 3, 'slots-matinee', 'HoldMoved', 'admin:configured', '25d909c5-bc6f-4045-8826-1319cd5130ca', :data462),
	(463, 465, '1627d575-3fd3-4a80-b085-334d0a8642d3', 1799152552315, 3, 'bulk-F81H0XRK78Q0', 'BulkActionAdvanced', 'admin:configured', '25d909c5-bc6f-4045-8826-1319cd5130ca', :data463),
	(464, 465, '1627d575-3fd3-4a80-b085-334d0a8642d3', 1799152552315, 3, 'offering-matinee', 'OfferingDefined', 'admin:configured', '25d909c5-bc6f-4045-8826-1319cd5130ca', :data464),
	(465, 465, '1627d575-3fd3-4a80-b085-334d0a8642d3', 1799152552315, 4, 'bulk-F81H0XRK78Q0', 'BulkActionFinished', 'admin:configured', '25d909c5-bc6f-4045-8826-1319cd5130ca', '{}'),
	(466, 466, 'dfaddd84-a8b7-4bdf-aeca-5f490c837431', 1799152552534, 1, 'guestlink-6afb433708a61fef8796dc32c72facbd5959986551bb259df8a4c74d676c9b86', 'GuestLinkIssued', 'system:mail', '45a88264-7aec-414c-949b-d94923b86a9a', :data466),
	(467, 467, '21641d08-3f0f-47b4-b176-2b2c2d0c4cf1', 1799152552680, 1, 'settings-business', 'SettingsChanged', 'admin:configured', 'LS70IANa3wE.6n', :data467),
	(468, 468, '9c7b61c5-2b91-454d-87e1-135d82772180', 1799152552685, 1, 'resource-cabin', 'ResourceDefined', 'admin:configured', 'LS70IANa3wE.6o', :data468),
	(469, 469, '89bd5d00-45cf-4388-9638-9d9868eec209', 1799152552689, 1, 'offering-cabin', 'OfferingDefined', 'admin:configured', 'LS70IANa3wE.6p', :data469),
	(470, 472, '209ea40e-c7fb-4eaf-bc4d-38f3b82f7434', 1799152552694, 4, 'customer-reader', 'CustomerStartedCheckout', 'admin:configured', 'LS70IANa3wE.6r', :data470),
	(471, 472, '209ea40e-c7fb-4eaf-bc4d-38f3b82f7434', 1799152552694, 1, 'cart-F81HDKSW4XVT', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.6r', :data471),
	(472, 472, '209ea40e-c7fb-4eaf-bc4d-38f3b82f7434', 1799152552694, 2, 'resource-cabin', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.6r', :data472),
	(473, 475, '1b20c0b1-0d3d-4518-844b-6d1a2b37901b', 1799152552697, 2, 'cart-F81HDKSW4XVT', 'BookingExtended', 'admin:configured', 'LS70IANa3wE.6s', :data473),
	(474, 475, '1b20c0b1-0d3d-4518-844b-6d1a2b37901b', 1799152552697, 3, 'resource-cabin', 'HoldExtended', 'admin:configured', 'LS70IANa3wE.6s', :data474),
	(475, 475, '1b20c0b1-0d3d-4518-844b-6d1a2b37901b', 1799152552697, 3, 'cart-F81HDKSW4XVT', 'PaymentRequested', 'admin:configured', 'LS70IANa3wE.6s', :data475),
	(476, 476, 'a082dbfa-6c28-4bcb-a3bd-43e4c8976e4c', 1799152552703, 4, 'cart-F81HDKSW4XVT', 'PaymentOpened', 'system:stripe', 'c42c45c3-58ac-4f2e-a0c5-e53dbf9177a3', :data476),
	(477, 479, '0d5d034b-2676-4a29-997d-f34a2e71f533', 1799152552708, 5, 'cart-F81HDKSW4XVT', 'PaymentReceived', 'system:stripe', '6ed9d960-8073-4ff8-b468-e19b0dce175f', :data477),
	(478, 479, '0d5d034b-2676-4a29-997d-f34a2e71f533', 1799152552708, 6, 'cart-F81HDKSW4XVT', 'BookingConfirmed', 'system:stripe', '6ed9d960-8073-4ff8-b468-e19b0dce175f', :data478),
	(479, 479, '0d5d034b-2676-4a29-997d-f34a2e71f533', 1799152552708, 4, 'resource-cabin', 'HoldConfirmed', 'system:stripe', '6ed9d960-8073-4ff8-b468-e19b0dce175f', :data479),
	(480, 482, '1eb90a59-9a10-41e8-a22d-559fa825d459', 1799152552710, 5, 'customer-reader', 'CustomerStartedCheckout', 'admin:configured', 'LS70IANa3wE.6v', :data480),
	(481, 482, '1eb90a59-9a10-41e8-a22d-559fa825d459', 1799152552710, 1, 'cart-F81HCWBMDSEF', 'BookingHeld', 'admin:configured', 'LS70IANa3wE.6v', :data481),
	(482, 482, '1eb90a59-9a10-41e8-a22d-559fa825d459', 1799152552710, 15, 'resource-court', 'HoldPlaced', 'admin:configured', 'LS70IANa3wE.6v', :data482),
	(483, 485, 'e0df80ae-a8ba-48ce-8bd9-bcb42ca926ba', 1799152552715, 2, 'cart-F81HCWBMDSEF', 'BookingExtended', 'storefront:F81HC4GDQG5A', 'LS70IANa3wE.6w', :data483),
	(484, 485, 'e0df80ae-a8ba-48ce-8bd9-bcb42ca926ba', 1799152552715, 16, 'resource-court', 'HoldExtended', 'storefront:F81HC4GDQG5A', 'LS70IANa3wE.6w', :data484),
	(485, 485, 'e0df80ae-a8ba-48ce-8bd9-bcb42ca926ba', 1799152552715, 3, 'cart-F81HCWBMDSEF', 'PaymentRequested', 'storefront:F81HC4GDQG5A', 'LS70IANa3wE.6w', :data485),
	(486, 486, 'f49c8343-cbdf-4b01-9d13-09833226a4b3', 1799152552719, 4, 'cart-F81HCWBMDSEF', 'PaymentOpened', 'system:stripe', '5ff00ae3-f1b6-4c64-ba01-f83a0cb22c86', :data486),
	(487, 487, 'dcbe304c-136c-4811-a8fd-4643a732bf33', 1799152552722, 5, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.6y', :data487),
	(488, 488, '48a86dec-07df-4aed-8286-72da3f1f3226', 1799195752752, 1, 'guestlink-a7f2aed12af04e6c6eda564aa1f718aae5c9ea4e0aa0f65141eec674929860e0', 'GuestLinkIssued', 'system:mail', '7eff629b-c3d5-4f07-b206-ab87c070cc34', :data488),
	(489, 492, '029873ad-6608-4af0-96d3-f7f11985b687', 1799195752760, 7, 'cart-F81HDKSW4XVT', 'PaymentRequested', 'system:sweeper', '779b8ec0-c0e4-4f54-b369-6e236d7ecc9f', :data489),
	(490, 492, '029873ad-6608-4af0-96d3-f7f11985b687', 1799195752760, 5, 'cart-F81HCWBMDSEF', 'BookingExpired', 'system:sweeper', 'ea8294cd-e01f-4225-8f0a-80e1a0b5ccc4', :data490),
	(491, 492, '029873ad-6608-4af0-96d3-f7f11985b687', 1799195752760, 17, 'resource-court', 'HoldExpired', 'system:sweeper', 'ea8294cd-e01f-4225-8f0a-80e1a0b5ccc4', :data491),
	(492, 492, '029873ad-6608-4af0-96d3-f7f11985b687', 1799195752760, 6, 'cart-F81HCWBMDSEF', 'CartAbandoned', 'system:sweeper', 'ea8294cd-e01f-4225-8f0a-80e1a0b5ccc4', :data492),
	(493, 493, '35a8f4f4-3b8a-476d-9498-de99dee27970', 1799195752780, 8, 'cart-F81HDKSW4XVT', 'PaymentOpened', 'system:stripe', '51b0a045-07fa-45cc-bfd3-4b60c0f09cc7', :data493),
	(494, 494, 'add0afbd-1cad-4149-ae08-8bed957d1110', 1799195752789, 9, 'cart-F81HDKSW4XVT', 'PaymentDeclined', 'system:stripe', '3e3b3c5d-aa8d-488d-87e3-51f0cd1d020b', :data494),
	(495, 496, '9e46519e-0b1c-4e7f-a658-335745e893e2', 1799195752793, 10, 'cart-F81HDKSW4XVT', 'PaymentVoided', 'system:stripe', '40e80d11-0660-4564-bd61-5f6fc5454f71', :data495),
	(496, 496, '9e46519e-0b1c-4e7f-a658-335745e893e2', 1799195752793, 11, 'cart-F81HDKSW4XVT', 'BalanceChargeFailed', 'system:stripe', '40e80d11-0660-4564-bd61-5f6fc5454f71', :data496),
	(497, 497, 'cfdbd98c-5d1c-4884-899d-e219cd8553f0', 1799195752873, 1, 'guestlink-de2507e22e289e97d659b4e4d5c4953b401f3dd662f4031705f548d6b2f3ed87', 'GuestLinkIssued', 'system:mail', 'f499f7bd-db47-4ee2-9c5f-202bc7f17cb5', :data497),
	(498, 498, 'bcdaafc7-b885-4958-ba77-b426801246bd', 1799195753015, 6, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.72', :data498),
	(499, 499, '8a64e9ea-c158-45c8-b573-be737d0c19c3', 1799238953034, 12, 'cart-F81HDKSW4XVT', 'PaymentRequested', 'system:sweeper', 'b3eec98c-3290-475e-be8e-8a47397d96f0', :data499),
	(500, 500, '8501d4e9-ce26-47b2-8e2c-c9eb3f27102d', 1799238953050, 13, 'cart-F81HDKSW4XVT', 'PaymentOpened', 'system:stripe', '14dc6181-f512-4490-b22a-fab8020e3328', :data500),
	(501, 501, 'bc4fdc18-99e4-4c4b-a1a3-60ba27327a06', 1799238953058, 14, 'cart-F81HDKSW4XVT', 'PaymentDeclined', 'system:stripe', '2ab0a602-6138-4581-a387-72beb0e93e57', :data501),
	(502, 503, 'cf5eb25d-25f2-44db-bce9-5caec88cb40a', 1799238953061, 15, 'cart-F81HDKSW4XVT', 'PaymentVoided', 'system:stripe', '50a36e94-c6f9-4c74-a2c6-ed15322604b8', :data502),
	(503, 503, 'cf5eb25d-25f2-44db-bce9-5caec88cb40a', 1799238953061, 16, 'cart-F81HDKSW4XVT', 'BalanceChargeFailed', 'system:stripe', '50a36e94-c6f9-4c74-a2c6-ed15322604b8', :data503),
	(504, 504, '0a1ba7f2-8e16-45dc-9781-039847209cb1', 1799238953099, 7, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.76', :data504),
	(505, 505, '06092836-309f-45e2-9ae6-6a00b7d87c95', 1799282153114, 17, 'cart-F81HDKSW4XVT', 'PaymentRequested', 'system:sweeper', 'ed16f398-e6ae-4897-8c27-0c71466d0bd6', :data505),
	(506, 506, '3b2ec6de-005f-4dd0-97eb-939233615e97', 1799282153130, 18, 'cart-F81HDKSW4XVT', 'PaymentOpened', 'system:stripe', '5dc49794-8e72-4044-aa6a-9c35ce54fcb3', :data506),
	(507, 507, '42a5463b-192b-4350-adcc-a860c526d53b', 1799282153138, 19, 'cart-F81HDKSW4XVT', 'PaymentDeclined', 'system:stripe', 'e98db4e5-dc7f-4b4d-a19d-6ecaaa542801', :data507),
	(508, 509, 'a4f72b6c-a578-449c-b1ee-11544eef742e', 1799282153142, 20, 'cart-F81HDKSW4XVT', 'PaymentVoided', 'system:stripe', '84366348-d465-4560-8a14-fef857b6cd33', :data508),
	(509, 509, 'a4f72b6c-a578-449c-b1ee-11544eef742e', 1799282153142, 21, 'cart-F81HDKSW4XVT', 'BalanceChargeFailed', 'system:stripe', '84366348-d465-4560-8a14-fef857b6cd33', :data509),
	(510, 510, 'bc869886-2710-4fce-bc74-184dfcf823bf', 1799282153182, 8, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.7a', :data510),
	(511, 511, '9055a081-dcc3-4f8c-8b03-ad71e511c075', 1799325353198, 22, 'cart-F81HDKSW4XVT', 'PaymentRequested', 'system:sweeper', 'e8f8f8b0-fbcb-47eb-b7bb-4cc9e86e501e', :data511),
	(512, 512, '3f5894d7-5d18-4225-80f2-bec4077d4dfd', 1799325353209, 23, 'cart-F81HDKSW4XVT', 'PaymentOpened', 'system:stripe', '88ce87c3-829d-41e2-8b1d-6dfa16f996ba', :data512),
	(513, 513, '2813af1c-a3cf-4500-b5e1-9adc832b89de', 1799325353218, 24, 'cart-F81HDKSW4XVT', 'PaymentDeclined', 'system:stripe', 'ccad5b9e-e747-4f40-b461-9e38dd4cbb2d', :data513),
	(514, 515, '6934117a-5772-43d0-bfa6-3aa9f50f5311', 1799325353221, 25, 'cart-F81HDKSW4XVT', 'PaymentVoided', 'system:stripe', '358c393f-5841-4dfc-a97c-b5669477c51f', :data514),
	(515, 515, '6934117a-5772-43d0-bfa6-3aa9f50f5311', 1799325353221, 26, 'cart-F81HDKSW4XVT', 'BalanceChargeFailed', 'system:stripe', '358c393f-5841-4dfc-a97c-b5669477c51f', :data515),
	(516, 516, '4f3ee007-5df1-4004-979f-750c3d37f2dd', 1799325353242, 7, 'cart-F81HCWBMDSEF', 'PaymentVoided', 'system:stripe', '1b100d17-35bf-4e8d-8956-008b9fe0d638', :data516),
	(517, 517, 'd0677199-7bb6-4c67-9ebb-99170501cd62', 1799325353264, 9, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.7f', :data517),
	(518, 518, '3eab0289-8038-4dd1-b1d0-4f5f37cc59b5', 1799368553279, 27, 'cart-F81HDKSW4XVT', 'PaymentRequested', 'system:sweeper', 'be60460b-a9af-4167-b44a-d45a04715884', :data518),
	(519, 519, '7385975d-6002-4260-8f0f-7276864bfef2', 1799368553291, 28, 'cart-F81HDKSW4XVT', 'PaymentOpened', 'system:stripe', 'e5d0d99a-1693-4211-9501-2c5036c583aa', :data519),
	(520, 520, '2bf2b238-1dc4-41d6-9147-76a41f06103f', 1799368553300, 29, 'cart-F81HDKSW4XVT', 'PaymentDeclined', 'system:stripe', '91eae336-82b8-41cf-8c8a-972aecd93480', :data520),
	(521, 525, '358e32e1-25ff-4f95-aa5f-14785c21bbe6', 1799368553304, 30, 'cart-F81HDKSW4XVT', 'PaymentVoided', 'system:stripe', '590d79d9-22de-44e1-b41e-d1683c3974b3', :data521),
	(522, 525, '358e32e1-25ff-4f95-aa5f-14785c21bbe6', 1799368553304, 31, 'cart-F81HDKSW4XVT', 'BalanceChargeFailed', 'system:stripe', '590d79d9-22de-44e1-b41e-d1683c3974b3', :data522),
	(523, 525, '358e32e1-25ff-4f95-aa5f-14785c21bbe6', 1799368553304, 32, 'cart-F81HDKSW4XVT', 'BookingCancelled', 'system:stripe', '590d79d9-22de-44e1-b41e-d1683c3974b3', :data523),
	(524, 525, '358e32e1-25ff-4f95-aa5f-14785c21bbe6', 1799368553304, 5, 'resource-cabin', 'HoldReleased', 'system:stripe', '590d79d9-22de-44e1-b41e-d1683c3974b3', :data524),
	(525, 525, '358e32e1-25ff-4f95-aa5f-14785c21bbe6', 1799368553304, 33, 'cart-F81HDKSW4XVT', 'RefundRequested', 'system:stripe', '590d79d9-22de-44e1-b41e-d1683c3974b3', :data525),
	(526, 527, '7145ea61-4547-44fc-8f2a-c3dec9c9a828', 1799368553329, 34, 'cart-F81HDKSW4XVT', 'RefundStarted', 'system:stripe', 'adde068c-bd1e-4c9d-bccd-c7db8386cb94', :data526),
	(527, 527, '7145ea61-4547-44fc-8f2a-c3dec9c9a828', 1799368553329, 35, 'cart-F81HDKSW4XVT', 'RefundSucceeded', 'system:stripe', 'adde068c-bd1e-4c9d-bccd-c7db8386cb94', :data527),
	(528, 528, '6ae1a974-9d53-4fce-abc6-b10e0676c965', 1799368553593, 10, 'clock-sandbox', 'ClockAdvanced', 'admin:configured', 'LS70IANa3wE.7k', :data528);


INSERT INTO holdfast.installation VALUES
	(true, true, 2, 1799141233000, NULL, false, false);


INSERT INTO holdfast.messages OVERRIDING SYSTEM VALUE VALUES
	('0af28d1a652fd0eb464ceec0', 4, 'confirmed', 'customer:forgotten', 'forgotten', '{F81HX37TCK32-1}', '{hall}', NULL, 'cart-F81HX37TCK32', 2, 1799141224258, 'no_address', 1, NULL, NULL, '{}'),
	('c742dd7322dd1f80283f112f', 1, 'confirmed', 'customer:reader', 'reader', '{F81HW0BE5WTB-1,F81HW0BE5WTB-2,F81HW0BE5WTB-3}', '{hall}', NULL, 'cart-F81HW0BE5WTB', 6, 1799141224129, 'sent', 1, NULL, 1799141224502, '{}'),
	('56f597f2351a8f6688e2b47f', 3, 'confirmed', 'customer:reader', 'reader', '{F81H5VJMZK7Y-1}', '{annex}', NULL, 'cart-F81H5VJMZK7Y', 2, 1799141224186, 'sent', 1, NULL, 1799141224503, '{}'),
	('406633661bdf7c4e34ab5a01', 2, 'cancelled', 'customer:reader', 'reader', '{F81HW0BE5WTB-3}', '{hall}', NULL, 'cart-F81HW0BE5WTB', 7, 1799141224138, 'sent', 1, NULL, 1799141224625, '{}'),
	('db818fd9eaecdcf988c379c3', 5, 'confirmed', 'customer:reader', 'reader', '{F81HBH544EG6-1}', '{hall}', NULL, 'cart-F81HBH544EG6', 2, 1799141224792, 'failed', 1, 'The mail server answered 550 (EENVELOPE). The recipient''s address takes no mail.', NULL, '{}'),
	('36ffecb556404186b7af24b1', 6, 'undeliverable', 'staff', 'reader', '{F81HBH544EG6-1}', '{hall}', NULL, 'cart-F81HBH544EG6', 2, 1799141224928, 'no_address', 1, NULL, NULL, '{}'),
	('293c05442f865d403bd0bd85', 7, 'confirmed', 'customer:reader', 'reader', '{F81HRZKK9PTN-1}', '{lesson}', NULL, 'cart-F81HRZKK9PTN', 4, 1799141225030, 'sent', 1, NULL, 1799141225258, '{}'),
	('aca72370c873aeec900613cb', 8, 'moved', 'customer:reader', 'reader', '{F81HRZKK9PTN-1}', '{lesson}', NULL, 'cart-F81HRZKK9PTN', 5, 1799141225036, 'sent', 1, NULL, 1799141225385, '{}'),
	('3a55f6120156596dd14d792f', 9, 'guest_link', 'customer:reader', 'reader', '{F81HRZKK9PTN-1}', '{lesson}', NULL, 'cart-F81HRZKK9PTN', 11, 1799141225092, 'sent', 1, NULL, 1799141225508, '{}'),
	('5b4f97756d2934f69064c80c', 10, 'guest_link', 'customer:reader', 'reader', '{F81HRZKK9PTN-1}', '{lesson}', NULL, 'cart-F81HRZKK9PTN', 11, 1799141225550, 'sent', 1, NULL, 1799141225689, '{}'),
	('26bdffd686f7ba55f4f33ab8', 11, 'confirmed', 'customer:reader', 'reader', '{F81H4R1APB55-1}', '{lane2}', NULL, 'cart-F81H4R1APB55', 2, 1799141225751, 'sent', 1, NULL, 1799141225922, '{}'),
	('1ca735e78b9be830fef09d8c', 12, 'moved', 'customer:reader', 'reader', '{F81H4R1APB55-1}', '{lane1}', NULL, 'cart-F81H4R1APB55', 4, 1799141225781, 'sent', 1, NULL, 1799141226046, '{}'),
	('4c603d85caa78158def01f67', 13, 'confirmed', 'customer:reader', 'reader', '{F81HPSHCTBMA-1}', '{lane1}', NULL, 'cart-F81HPSHCTBMA', 2, 1799141225779, 'sent', 1, NULL, 1799141226169, '{}'),
	('48b25782493cf369cbedff3c', 14, 'confirmed', 'customer:reader', 'reader', '{F81H070TNG54-1}', '{physio}', NULL, 'cart-F81H070TNG54', 4, 1799141226230, 'sent', 1, NULL, 1799141226373, '{}'),
	('39cf1aab4243e4e62fb904fa', 15, 'confirmed', 'customer:reader', 'reader', '{F81H9GG4YJQV-1}', '{lane}', NULL, 'cart-F81H9GG4YJQV', 7, 1799141226466, 'sent', 1, NULL, 1799141226674, '{}'),
	('c101f33617fc863c44de9917', 16, 'confirmed', 'customer:reader', 'reader', '{F81HZZHM9XD8-1,F81HZZHM9XD8-2}', '{lane}', NULL, 'cart-F81HZZHM9XD8', 12, 1799141226505, 'sent', 1, NULL, 1799141226675, '{}'),
	('d62326a1e7566084ca37ff94', 17, 'cancelled', 'customer:reader', 'reader', '{F81HZZHM9XD8-1}', '{lane}', NULL, 'cart-F81HZZHM9XD8', 16, 1799141226509, 'sent', 1, NULL, 1799141226801, '{}'),
	('0f7ed63dca5d046db06c2040', 19, 'refund', 'customer:reader', 'reader', '{F81HZZHM9XD8-1}', '{lane}', 'F81HZZHM9XD8-P1-R1', 'cart-F81HZZHM9XD8', 18, 1799141226557, 'sent', 1, NULL, 1799141227042, '{}'),
	('cd534aa2af54af000f627d29', 27, 'request_received', 'staff', 'reader', '{F81HPZT2VR5A-1}', '{studio}', NULL, 'cart-F81HPZT2VR5A', 6, 1799141347747, 'no_address', 0, NULL, NULL, '{}'),
	('ef3425e3ee38907bd3cdca8b', 25, 'refund', 'customer:reader', 'reader', '{F81H8NWDHDT5-1}', '{court}', 'F81H8NWDHDT5-P1-R2', 'cart-F81H8NWDHDT5', 15, 1799141347724, 'sent', 1, NULL, 1799141347900, '{}'),
	('ec8bb695c2c11b6051cd560e', 26, 'request_sent', 'customer:reader', 'reader', '{F81HPZT2VR5A-1}', '{studio}', NULL, 'cart-F81HPZT2VR5A', 6, 1799141347747, 'sent', 1, NULL, 1799141347905, '{}'),
	('1f7df9e4bbd048ed4bb42bb4', 28, 'request_approved', 'customer:reader', 'reader', '{F81HPZT2VR5A-1}', '{studio}', NULL, 'cart-F81HPZT2VR5A', 10, 1799141347754, 'sent', 1, NULL, 1799141348027, '{}'),
	('411eaeedb7827a2713375f72', 29, 'payment_alert', 'staff', 'reader', '{F81HPZT2VR5A-1}', '{studio}', 'F81HPZT2VR5A-P1', 'cart-F81HPZT2VR5A', 11, 1799141348060, 'no_address', 0, NULL, NULL, '{}'),
	('fa4c6088f43bab5b74fd4b3d', 30, 'payment_alert', 'staff', 'reader', '{F81HPZT2VR5A-1}', '{studio}', 'F81HPZT2VR5A-P1', 'cart-F81HPZT2VR5A', 12, 1799141348073, 'no_address', 0, NULL, NULL, '{}'),
	('c941c1be2ea18344ab164eb3', 31, 'payment_processing', 'customer:reader', 'reader', '{F81HJ0VWXHR1-1}', '{court}', 'F81HJ0VWXHR1-P1', 'cart-F81HJ0VWXHR1', 6, 1799141348132, 'sent', 1, NULL, 1799141348275, '{}'),
	('4a4a41062899d96e2faca9df', 32, 'payment_failed', 'customer:reader', 'reader', '{F81HJ0VWXHR1-1}', '{court}', 'F81HJ0VWXHR1-P1', 'cart-F81HJ0VWXHR1', 8, 1799141348139, 'sent', 1, NULL, 1799141348393, '{}'),
	('512221aaacda66ea13404f9d', 34, 'payment_alert', 'staff', 'reader', '{F81HN9XWSR2X-1}', '{court}', 'F81HN9XWSR2X-P1', 'cart-F81HN9XWSR2X', 7, 1799141348449, 'no_address', 0, NULL, NULL, '{}'),
	('6043d74837499b2cf7713d81', 35, 'payment_alert', 'staff', 'reader', '{F81HN9XWSR2X-1}', '{court}', 'F81HN9XWSR2X-P1', 'cart-F81HN9XWSR2X', 8, 1799141348459, 'no_address', 0, NULL, NULL, '{}'),
	('e725867035c18ef5a944a193', 33, 'confirmed', 'customer:reader', 'reader', '{F81HN9XWSR2X-1}', '{court}', NULL, 'cart-F81HN9XWSR2X', 6, 1799141348435, 'sent', 1, NULL, 1799141348616, '{}'),
	('1e7ccdfbfaa6098fbbc6361d', 18, 'changed', 'customer:reader', 'reader', '{F81HZZHM9XD8-2}', '{lane}', NULL, 'cart-F81HZZHM9XD8', 16, 1799141226509, 'sent', 1, NULL, 1799141226923, '{}'),
	('e70048feaeceb3e1500db4b8', 20, 'confirmed', 'customer:reader', 'reader', '{F81H8NWDHDT5-1}', '{court}', NULL, 'cart-F81H8NWDHDT5', 6, 1799141227101, 'sent', 1, NULL, 1799141227250, '{}'),
	('6a2971d4d3f01a896a8ba93b', 21, 'cancelled', 'customer:reader', 'reader', '{F81H8NWDHDT5-1}', '{court}', NULL, 'cart-F81H8NWDHDT5', 8, 1799141227106, 'sent', 1, NULL, 1799141227373, '{}'),
	('d7dacde7c5a9fd11875fca1c', 24, 'payment_alert', 'staff', 'reader', '{F81H8NWDHDT5-1}', '{court}', 'F81H8NWDHDT5-P1', 'cart-F81H8NWDHDT5', 12, 1799141227183, 'no_address', 0, NULL, NULL, '{}'),
	('664cacc8bffdda7fffc142b7', 22, 'refund', 'customer:reader', 'reader', '{F81H8NWDHDT5-1}', '{court}', 'F81H8NWDHDT5-P1-R1', 'cart-F81H8NWDHDT5', 11, 1799141227166, 'sent', 1, NULL, 1799141227495, '{}'),
	('f6ed6d16fd3d4c81790f319f', 23, 'refund_failed', 'customer:reader', 'reader', '{F81H8NWDHDT5-1}', '{court}', 'F81H8NWDHDT5-P1-R1', 'cart-F81H8NWDHDT5', 12, 1799141227183, 'sent', 1, NULL, 1799141227615, '{}'),
	('514f267eb50d2d44c6e91794', 36, 'cancelled', 'customer:reader', 'reader', '{F81HN9XWSR2X-1}', '{court}', NULL, 'cart-F81HN9XWSR2X', 10, 1799141348661, 'sent', 1, NULL, 1799141348827, '{}'),
	('207a35b0702cf45dee2060b0', 37, 'confirmed', 'customer:reader', 'reader', '{F81HS4KZ1R46-1}', '{locker}', NULL, 'cart-F81HS4KZ1R46', 6, 1799141348689, 'sent', 1, NULL, 1799141348835, '{}'),
	('93e53df3d1346e23c49bb58a', 57, 'entry_message', 'staff', 'patient', '{}', '{table}', 'F81HSPF7N782', 'waitlist-F81HSPF7N782', 1, 1799145350944, 'no_address', 0, NULL, NULL, '{}'),
	('e26023a7272379887335f664', 58, 'entry_voided', 'customer:fickle', 'fickle', '{}', '{table}', 'F81HR9540Z58', 'waitlist-F81HR9540Z58', 2, 1799145350955, 'no_address', 0, NULL, NULL, '{}'),
	('d6200d1608bd9eb2cd2bc31b', 59, 'offer', 'customer:next', 'next', '{F81H4Q0YG5V3-1}', '{table,waiter}', NULL, 'cart-F81H4Q0YG5V3', 1, 1799145351008, 'no_address', 0, NULL, NULL, '{}'),
	('18795e5dd2eb8863e6c02d9a', 60, 'confirmed', 'customer:next', 'next', '{F81H4Q0YG5V3-1}', '{table,waiter}', NULL, 'cart-F81H4Q0YG5V3', 2, 1799145351043, 'no_address', 0, NULL, NULL, '{}'),
	('9e3900fd393c806bc2e55cba', 62, 'entry_expired', 'customer:hurried', 'hurried', '{}', '{table,waiter}', 'F81HAX3P27AW', 'waitlist-F81HAX3P27AW', 3, 1799152551081, 'no_address', 0, NULL, NULL, '{}'),
	('b3a9dac0b59f8d2f98eba806', 61, 'confirmed', 'customer:reader', 'reader', '{F81HWQVEEMZB-1}', '{berth}', NULL, 'cart-F81HWQVEEMZB', 2, 1799145351058, 'sent', 1, NULL, 1799152551196, '{}'),
	('51cded9f8a576945624ac7a2', 63, 'renewal_invitation', 'customer:reader', 'reader', '{F81HWQVEEMZB-1}', '{berth}', 'F81HH8Q5Z7QB', 'waitlist-F81HH8Q5Z7QB', 2, 1799152551239, 'sent', 1, NULL, 1799152551363, '{}'),
	('ea8bd03b7035c2e91cc3ee0a', 66, 'offer', 'customer:next', 'next', '{F81H8WTJV4NN-1}', '{berth}', NULL, 'cart-F81H8WTJV4NN', 1, 1799152551574, 'no_address', 0, NULL, NULL, '{}'),
	('52c934d7d8a649de79bf20e4', 65, 'cancelled', 'customer:reader', 'reader', '{F81HWQVEEMZB-1}', '{berth}', NULL, 'cart-F81HWQVEEMZB', 4, 1799152551548, 'sent', 1, NULL, 1799152551688, '{}'),
	('c6bc7aa28f08a02ce5f75b73', 67, 'entry_voided', 'customer:next', 'next', '{}', '{berth}', 'F81HH8Q5Z7QB', 'waitlist-F81HH8Q5Z7QB', 6, 1799152551723, 'no_address', 0, NULL, NULL, '{}'),
	('a61eb879b43af031ae57132e', 68, 'confirmed', 'customer:reader', 'reader', '{F81H72NN4578-1}', '{pitch}', NULL, 'cart-F81H72NN4578', 2, 1799152551788, 'sent', 1, NULL, 1799152551964, '{}'),
	('6dfe6d19400cbe7557d7a168', 70, 'confirmed', 'customer:reader', 'reader', '{F81H9YQ1C3DF-1}', '{matinee}', NULL, 'cart-F81H9YQ1C3DF', 2, 1799152552245, 'sent', 1, NULL, 1799152552404, '{}'),
	('a633b1b580367283b0ee1134', 77, 'refund', 'customer:reader', 'reader', '{F81HDKSW4XVT-1}', '{cabin}', 'F81HDKSW4XVT-P1-R1', 'cart-F81HDKSW4XVT', 35, 1799368553329, 'sent', 1, NULL, 1799368553558, '{}'),
	('0e69729ffdcdd8decfe04395', 39, 'payment_alert', 'staff', 'reader', '{F81HS4KZ1R46-1}', '{locker}', 'F81HS4KZ1R46-P2', 'cart-F81HS4KZ1R46', 9, 1799141348739, 'no_address', 0, NULL, NULL, '{}'),
	('0e6702a2a9552114ec346769', 38, 'balance_due', 'customer:reader', 'reader', '{F81HS4KZ1R46-1}', '{locker}', 'F81HS4KZ1R46-P2', 'cart-F81HS4KZ1R46', 9, 1799141348739, 'sent', 1, NULL, 1799141348957, '{}'),
	('03ee18f08fd618b0df98814b', 40, 'cancelled', 'customer:reader', 'reader', '{F81HS4KZ1R46-1}', '{locker}', NULL, 'cart-F81HS4KZ1R46', 11, 1799141348990, 'sent', 1, NULL, 1799141349135, '{}'),
	('2649050ee48c375aace91ae7', 41, 'refund', 'customer:reader', 'reader', '{F81HS4KZ1R46-1}', '{locker}', 'F81HS4KZ1R46-P1-R1', 'cart-F81HS4KZ1R46', 13, 1799141349020, 'sent', 1, NULL, 1799141349253, '{}'),
	('c3c8411d8c617fb73c46ab6c', 46, 'confirmed', 'customer:sailor', 'sailor', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 21, 1799141349337, 'no_address', 0, NULL, NULL, '{}'),
	('0dfce4ed2185f650272697e8', 48, 'changed', 'customer:sailor', 'sailor', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 21, 1799141349337, 'no_address', 0, NULL, NULL, '{}'),
	('c3e09ba39f78c4bbff2d574d', 49, 'changed', 'customer:sailor', 'sailor', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 22, 1799141349344, 'no_address', 0, NULL, NULL, '{}'),
	('36922d9c73dac233833ae1ae', 42, 'confirmed', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 6, 1799141349298, 'sent', 1, NULL, 1799141349509, '{}'),
	('ab4af9655f3176250b4e08b6', 43, 'changed', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 8, 1799141349302, 'sent', 1, NULL, 1799141349631, '{}'),
	('4890057b662233a29a410199', 44, 'moved', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 18, 1799141349330, 'sent', 1, NULL, 1799141349755, '{}'),
	('f77ea4a447a6c96cbd7576fe', 45, 'receipt', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', 'F81H5E8V3QFY-P3', 'cart-F81H5E8V3QFY', 18, 1799141349330, 'sent', 1, NULL, 1799141349882, '{}'),
	('716fd76c1c404424e6ceb0ae', 47, 'handed_over', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', NULL, 'cart-F81H5E8V3QFY', 21, 1799141349337, 'sent', 1, NULL, 1799141350004, '{}'),
	('901f017d9806c14063745ed7', 50, 'refund', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', 'F81H5E8V3QFY-P1-R1', 'cart-F81H5E8V3QFY', 25, 1799141349398, 'sent', 1, NULL, 1799141350121, '{}'),
	('fcc22e7a846a25cc78f22731', 51, 'refund', 'customer:reader', 'reader', '{F81H5E8V3QFY-1}', '{boat}', 'F81H5E8V3QFY-P3-R1', 'cart-F81H5E8V3QFY', 27, 1799141349404, 'sent', 1, NULL, 1799141350243, '{}'),
	('fc64e464c67a80eea7c15ed1', 52, 'confirmed', 'customer:reader', 'reader', '{F81HDTRW5C58-1}', '{sauna}', NULL, 'cart-F81HDTRW5C58', 3, 1799141350288, 'sent', 1, NULL, 1799145350432, '{}'),
	('a3801d7833d34cf060fa3f87', 53, 'confirmed', 'customer:reader', 'reader', '{F81HVVFR33MN-1}', '{sauna}', NULL, 'cart-F81HVVFR33MN', 3, 1799141350291, 'sent', 1, NULL, 1799145350433, '{}'),
	('92d1f38e068beee9c7f59fd1', 54, 'changed', 'customer:reader', 'reader', '{F81HDTRW5C58-1}', '{sauna}', NULL, 'cart-F81HDTRW5C58', 5, 1799145350474, 'sent', 1, NULL, 1799145350644, '{}'),
	('d711d66fc49bf6e204d83d93', 55, 'receipt', 'customer:reader', 'reader', '{F81HDTRW5C58-1}', '{sauna}', 'F81HDTRW5C58-P2', 'cart-F81HDTRW5C58', 6, 1799145350477, 'sent', 1, NULL, 1799145350763, '{}'),
	('49b93a1196c2266b31ddfa4a', 56, 'delivery', 'customer:reader', 'reader', '{F81HDTRW5C58-1}', '{sauna}', NULL, 'cart-F81HDTRW5C58', 9, 1799145350490, 'sent', 1, NULL, 1799145350883, '{}'),
	('5d2d852c0e9534c6e99b7353', 64, 'moved', 'customer:reader', 'reader', '{F81HWQVEEMZB-1}', '{berth}', NULL, 'cart-F81HWQVEEMZB', 3, 1799152551385, 'sent', 1, NULL, 1799152551525, '{}'),
	('c4650a38871367fbb689550a', 69, 'announcement', 'customer:reader', 'reader', '{F81H72NN4578-1}', '{pitch}', 'F81HVJF5ZJ6A', 'bulk-F81HVJF5ZJ6A', 3, 1799152552079, 'sent', 1, NULL, 1799152552197, '{}'),
	('bb75fcfcb3d53b4449a57523', 71, 'cancelled', 'customer:reader', 'reader', '{F81H72NN4578-1}', '{pitch}', NULL, 'cart-F81H72NN4578', 3, 1799152552305, 'sent', 1, NULL, 1799152552522, '{}'),
	('bb402e60f4881c205f1ed9bc', 72, 'moved', 'customer:reader', 'reader', '{F81H9YQ1C3DF-1}', '{matinee}', NULL, 'cart-F81H9YQ1C3DF', 3, 1799152552315, 'sent', 1, NULL, 1799152552644, '{}'),
	('3b82471b944b19e23dd5a018', 73, 'confirmed', 'customer:reader', 'reader', '{F81HDKSW4XVT-1}', '{cabin}', NULL, 'cart-F81HDKSW4XVT', 6, 1799152552708, 'sent', 1, NULL, 1799195752860, '{}'),
	('97a4acbcbdfc234063be46d9', 74, 'abandoned_cart', 'customer:reader', 'reader', '{F81HCWBMDSEF-1}', '{court}', NULL, 'cart-F81HCWBMDSEF', 6, 1799195752760, 'sent', 1, NULL, 1799195752883, '{}'),
	('d57ebae8ef5f548d2afb0eda', 75, 'charge_failed', 'customer:reader', 'reader', '{F81HDKSW4XVT-1}', '{cabin}', NULL, 'cart-F81HDKSW4XVT', 11, 1799195752793, 'sent', 1, NULL, 1799195752982, '{}'),
	('b3c3ac2310b27fc26cff771f', 76, 'cancelled', 'customer:reader', 'reader', '{F81HDKSW4XVT-1}', '{cabin}', NULL, 'cart-F81HDKSW4XVT', 33, 1799368553304, 'sent', 1, NULL, 1799368553439, '{}');


INSERT INTO holdfast.migrations VALUES
	('0001-event-store', '2027-01-05T09:27:03.454Z'),
	('0002-person-keys', '2027-01-05T09:27:03.458Z'),
	('0003-jobs', '2027-01-05T09:27:03.460Z'),
	('0004-service', '2027-01-05T09:27:03.463Z'),
	('0005-mail', '2027-01-05T09:27:03.468Z'),
	('0006-webhooks', '2027-01-05T09:27:03.473Z'),
	('0007-sessions', '2027-01-05T09:27:03.474Z'),
	('0008-log-id', '2027-01-05T09:27:03.476Z'),
	('0009-webhook-pauses', '2027-01-05T09:27:03.477Z'),
	('0010-mail-recipients', '2027-01-05T09:27:03.478Z'),
	('0011-search-spellings', '2027-01-05T09:27:03.479Z'),
	('0012-trial', '2027-01-05T09:27:03.480Z'),
	('0013-turns', '2027-01-05T09:27:03.481Z'),
	('0014-session-records', '2027-01-05T09:27:03.483Z'),
	('0015-unfinished', '2027-01-05T09:27:03.484Z'),
	('0016-keyed-jobs', '2027-01-05T09:27:03.485Z'),
	('0017-wrong-guesses', '2027-01-05T09:27:03.486Z');


INSERT INTO holdfast.migrations_lock VALUES
	('migration_lock', 0);


INSERT INTO holdfast.person_keys VALUES
	('webhook-endpoints', 'webhook endpoints', '\x0000000000000000000000000000000000000000000000000000000000000000', '{}', true),
	('sailor', 'sailor', '\x0000000000000000000000000000000000000000000000000000000000000000', '{}', true),
	('patient', 'patient', '\x0000000000000000000000000000000000000000000000000000000000000000', '{}', true),
	('reader', 'reader', '\x0000000000000000000000000000000000000000000000000000000000000000', '{116863761,116495,105403036,103241,105399973,113440,105409158,122617,104347335,127291234,111401,124673,115814183,112686848,105385678,103315099,118941492,118941515,125192066,105387731,113740529,115814192,114460,101228178,99137,113432,103218,103220,103232,110369,101218978,102201,99146,103235,101190}', true);


INSERT INTO holdfast.reactions_checkpoint VALUES
	('528');


INSERT INTO holdfast.turns VALUES
	('Stripe events', 1799411753615, 1799368553330),
	('payment checks', 1799411753621, 1799368553354);


SELECT pg_catalog.setval('holdfast.messages_serial_seq', 77, true);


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


ALTER TABLE ONLY holdfast.person_keys
    ADD CONSTRAINT person_keys_customer_id_key UNIQUE (customer_id);


ALTER TABLE ONLY holdfast.person_keys
    ADD CONSTRAINT person_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.sandbox_inbox
    ADD CONSTRAINT sandbox_inbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.sandbox_inbox
    ADD CONSTRAINT sandbox_inbox_serial_key UNIQUE (serial);


ALTER TABLE ONLY holdfast.sandbox_stripe
    ADD CONSTRAINT sandbox_stripe_pkey PRIMARY KEY (kind, id);


ALTER TABLE ONLY holdfast.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY holdfast.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (stream);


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


CREATE INDEX person_keys_customer_id_idx ON holdfast.person_keys USING btree (customer_id) WHERE (NOT indexed);


CREATE INDEX person_keys_fragments_idx ON holdfast.person_keys USING gin (fragments) WITH (gin_pending_list_limit='256');


CREATE INDEX webhook_deliveries_endpoint_id_created_at_id_idx ON holdfast.webhook_deliveries USING btree (endpoint_id, created_at, id);


CREATE INDEX webhook_deliveries_endpoint_id_due_at_idx ON holdfast.webhook_deliveries USING btree (endpoint_id, due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX webhook_deliveries_endpoint_id_status_idx ON holdfast.webhook_deliveries USING btree (endpoint_id, status) WHERE ((failures > 0) AND (status <> 'delivered'::text));


CREATE INDEX wrong_guesses_ends_at_idx ON holdfast.wrong_guesses USING btree (ends_at);


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON holdfast.events FOR EACH STATEMENT EXECUTE FUNCTION holdfast.refuse_change();


ALTER TABLE ONLY holdfast.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint_id_fkey FOREIGN KEY (endpoint_id) REFERENCES holdfast.webhook_endpoints(id) ON DELETE CASCADE;


