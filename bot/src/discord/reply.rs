//! Sending an interaction's answer, and reporting what became of the news in it.

use std::time::Duration;

use serde_json::Value;
use serenity::http::{LightMethod, Request, Route};
use sovereign_data::{Address, Language, MessageId, Purpose};

use super::api_error::{self, ApiError, code};
use super::bot::Bot;
use super::builders::{Body, FirstAnswer};
use super::interaction::{Interaction, ReplyState};
use super::rest::{Ignored, WithId};
use crate::app::{self, Answer, Response};
use crate::service::{self, DeliveryResult, SentMessage};
use crate::view::Message;

/// Discord takes no first answer after three seconds, so there is little point in waiting longer.
const ANSWER_PATIENCE: Duration = Duration::from_secs(5);
/// Once a request is this old, too little of its three seconds is left for an upload.
const LATE: Duration = Duration::from_secs(2);
const EDIT_ATTEMPTS: u32 = 4;

type Sent = Result<(), ApiError>;

/// The answer to one interaction.
pub struct Reply<'a> {
    pub bot: &'a Bot,
    pub interaction: &'a mut Interaction,
}

impl Reply<'_> {
    pub async fn now(mut self, Response { answer, follow_up, claim, aside }: Response) -> Sent {
        let mut shown = Vec::new();
        let mut unattached = None;
        let mut sent = match answer {
            // A slow answer comes through `later` instead.
            Answer::Nothing | Answer::Later(_) | Answer::Spectate(_) | Answer::Archive(_) => return Ok(()),
            Answer::Form(form) => {
                return self
                    .first(FirstAnswer::Form, Body::form(form, self.bot.runtime.epoch()))
                    .await
                    .map(drop);
            }
            Answer::Update(message) => {
                let noted = self.to_remember(message.purpose.clone(), self.interaction.call.message, true);
                self.update(message).await.map(|()| shown.extend(noted))
            }
            Answer::New(message) => {
                let is_for_others = claim.is_some() || message.purpose.is_some();
                let mut message = self.as_seen(message, is_for_others);
                let purpose = message.purpose.clone();
                // The text goes first and the file follows by an edit. A deferral would not do, since an edit notifies
                // nobody.
                if self.must_hurry()
                    && let Some(bare) = message.without_file()
                {
                    unattached = Some(std::mem::replace(&mut message, bare));
                }
                let id = self.new_message(message).await;
                id.map(|id| shown.extend(self.to_remember(purpose, id, true)))
            }
        };
        let is_news_sent = follow_up.is_none() || sent.is_ok();
        if sent.is_ok()
            && let Some(message) = follow_up
        {
            let message = self.as_seen(message, claim.is_some());
            let purpose = message.purpose.clone();
            let id = self.retry_without_file(message, |message| self.follow_up(message)).await;
            sent = id.map(|id| shown.extend(self.to_remember(purpose, Some(id), false)));
        }
        // A board is remembered only once its picture is attached, or the picture could land after the clean-up.
        let whole = if unattached.is_none() { std::mem::take(&mut shown) } else { Vec::new() };
        let result = match sent {
            Ok(()) => DeliveryResult::Done(None),
            Err(ApiError::Unsure(_)) if is_news_sent => DeliveryResult::InDoubt,
            Err(_) => DeliveryResult::Untold,
        };
        self.bot.runtime.record(claim.map(|claim| (claim, result)), whole).await;
        sent?;
        self.bot.runtime.note_success();
        if let Some(aside) = aside {
            drop(self.follow_up(aside).await);
        }
        let Some((bare, file)) = unattached.and_then(|whole| whole.without_file().zip(whole.attachment))
        else {
            return Ok(());
        };
        let attached = self.edit(Body::file_only(Some(file)), Some(bare)).await;
        self.bot.runtime.record(None, shown).await;
        attached
    }

    /// What to remember of a message that will need to be cleaned up.
    fn to_remember(
        &self,
        purpose: Option<(Purpose, Language)>,
        id: Option<MessageId>,
        is_first_answer: bool,
    ) -> Option<SentMessage> {
        let call = &self.interaction.call;
        let (purpose, language) = purpose?;
        let mut address = Address::of_answer(call.venue.channel, call.reply.as_ref()?.receipt.as_ref());
        address.message = id;
        address.is_first_answer = is_first_answer;
        Some(SentMessage { purpose, address, language })
    }

    /// Says that the answer will take a while, and then fills it in.
    pub async fn later(
        mut self,
        is_private: bool,
        work: impl Future<Output = service::Result<Message>>,
    ) -> Sent {
        if self.interaction.state == ReplyState::Unanswered {
            self.think(is_private).await?;
        }
        let message = work.await.unwrap_or_else(|failure| app::explain(&self.interaction.call, &failure));
        let purpose = message.purpose.clone();
        let id = self.new_message(message).await?;
        self.bot.runtime.record(None, Vec::from_iter(self.to_remember(purpose, id, true))).await;
        Ok(())
    }

    /// Acknowledges the interaction within its three seconds, if nothing has yet. A click's message stays as it is.
    pub async fn acknowledge(&mut self, is_private: bool) -> Sent {
        if self.interaction.state != ReplyState::Unanswered {
            return Ok(());
        }
        if self.interaction.call.message.is_none() {
            return self.think(is_private).await;
        }
        self.interaction.state = ReplyState::Held;
        self.first(FirstAnswer::Hold, Body::empty()).await?;
        Ok(())
    }

    async fn think(&mut self, is_private: bool) -> Sent {
        self.interaction.state = ReplyState::Thinking;
        match self.first(FirstAnswer::Thinking, Body::empty().private_if(is_private)).await {
            // The deferral may have arrived, and then it must be filled in.
            Ok(_) | Err(ApiError::Unsure(_)) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    fn must_hurry(&self) -> bool {
        self.interaction.state == ReplyState::Unanswered
            && (self.bot.uploads.are_slow() || self.interaction.call.waited() > LATE)
    }

    /// Where Discord hides a reply from the others, it says so, and takes the place of no board that they can see.
    fn as_seen(&self, message: Message, is_for_others: bool) -> Message {
        if is_for_others && !message.is_for_one && self.interaction.access.hides_replies() {
            Message { purpose: None, ..message }.with_note(t!(self.interaction.call.language, "reply-unseen"))
        } else {
            message
        }
    }

    /// Returns the message's id, if Discord has told it.
    async fn new_message(&self, message: Message) -> Result<Option<MessageId>, ApiError> {
        let first =
            |message| self.first(FirstAnswer::Message, Body::new_message(message, self.bot.runtime.epoch()));
        let sent = match self.interaction.state {
            ReplyState::Unanswered => self.retry_without_file(message, first).await,
            ReplyState::Thinking => return self.fill_in(message).await.map(|()| None),
            ReplyState::Held => return self.follow_up(message).await.map(|_| None),
        };
        if let Err(ApiError::Refused { code: code::AUTOMOD, .. }) = sent {
            drop(first(Message::private(t!(self.interaction.call.language, "reply-automod"))).await);
        }
        sent
    }

    async fn update(&mut self, message: Message) -> Sent {
        if message.attachment.is_some() && self.must_hurry() {
            self.acknowledge(true).await?;
        }
        if self.interaction.state != ReplyState::Unanswered {
            return self.fill_in(message).await;
        }
        let first = |message| self.first(FirstAnswer::Update, Body::edit(message, self.bot.runtime.epoch()));
        self.retry_without_file(message, first).await?;
        Ok(())
    }

    /// Sends the words alone where the server takes no files.
    async fn retry_without_file<T, F: Future<Output = Result<T, ApiError>>>(
        &self,
        message: Message,
        send: impl Fn(Message) -> F,
    ) -> Result<T, ApiError> {
        let bare = message.without_file();
        match (send(message).await, bare) {
            (Err(failure @ ApiError::Refused { code: code::UPLOADS_LIMITED, .. }), Some(bare)) => {
                send(self.with_upload_apology(bare, &failure)).await
            }
            (sent, _) => sent,
        }
    }

    fn with_upload_apology(&self, bare: Message, failure: &ApiError) -> Message {
        let language = self.interaction.call.language;
        bare.with_note(match failure {
            ApiError::Refused { code: code::UPLOADS_LIMITED, .. } => t!(language, "uploads-limited"),
            _ => t!(language, "upload-failed"),
        })
    }

    /// Fills in a deferred answer. If that fails it apologizes or deletes it, so nothing is left "thinking".
    async fn fill_in(&self, message: Message) -> Sent {
        let bare = message.without_file();
        let sent = self.edit(Body::edit(message, self.bot.runtime.epoch()), bare).await;
        if let (Err(failure), ReplyState::Thinking) = (&sent, self.interaction.state) {
            let language = self.interaction.call.language;
            let apology = Message::private(match failure {
                ApiError::Refused { code: code::AUTOMOD, .. } => t!(language, "reply-automod"),
                _ => t!(language, "internal"),
            });
            if self.edit(Body::edit(apology, self.bot.runtime.epoch()), None).await.is_err() {
                let original = self.bot.original(&self.interaction.token).await;
                drop(self.bot.api.send_now::<Ignored>(Request::new(original, LightMethod::Delete)).await);
            }
        }
        sent
    }

    /// `bare` is the message without the file that the edit uploads, for when that fails.
    async fn edit(&self, edit: Body, bare: Option<Message>) -> Sent {
        match (self.keep_editing(edit, bare.is_some() && self.bot.uploads.are_slow()).await, bare) {
            (Err(failure), Some(bare)) => {
                tracing::warn!(%failure, "cannot upload a file");
                self.keep_editing(
                    Body::edit(self.with_upload_apology(bare, &failure), self.bot.runtime.epoch()),
                    false,
                )
                .await
            }
            (sent, _) => sent,
        }
    }

    async fn keep_editing(&self, edit: Body, is_timed: bool) -> Sent {
        let send = || async {
            let original = self.bot.original(&self.interaction.token).await;
            self.bot.api.send_now::<Ignored>(edit.clone().into_request(LightMethod::Patch, original)).await?;
            Ok(())
        };
        api_error::retry(EDIT_ATTEMPTS, || self.timed(is_timed, send())).await
    }

    async fn timed<T>(
        &self,
        is_upload: bool,
        request: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        if is_upload { self.bot.uploads.watch(request).await } else { request.await }
    }

    async fn follow_up(&self, message: Message) -> Result<MessageId, ApiError> {
        let application_id = self.bot.identity.wait().await.application;
        let route = Route::WebhookFollowupMessages { application_id, token: &self.interaction.token };
        let request =
            Body::new_message(message, self.bot.runtime.epoch()).into_request(LightMethod::Post, route);
        let sent: WithId<serenity::all::MessageId> = self.bot.api.send_now(request).await?;
        Ok(MessageId(sent.id.get()))
    }

    /// Asks for a new message's id along the way, which spares the clean-up a request.
    async fn first(&self, kind: FirstAnswer, body: Body) -> Result<Option<MessageId>, ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.id,
            token: &self.interaction.token,
        };
        let has_file = body.has_file();
        let mut request = body.into_first_answer(kind).into_request(LightMethod::Post, route);
        if matches!(kind, FirstAnswer::Message) {
            request = request.params(Some(vec![("with_response", "true".into())]));
        }
        let callback: Value =
            self.timed(has_file, self.bot.api.send_within(ANSWER_PATIENCE, request)).await?;
        Ok(callback["interaction"]["response_message_id"].as_str().and_then(|id| id.parse().ok()))
    }
}
